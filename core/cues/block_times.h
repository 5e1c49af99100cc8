#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// A block follows the beats that it is placed on, and new beats that are put under it. Any other edit leaves
/// its cues at their times, by giving it beats of its own where that takes them.

/// `after`, with the cues of each block as far from its start as they are in `before`.
Show withBlockTimesKept(const Show& before, Show after);
/// `after` is `before` after any edit. Both must be valid.
Show withBlocksTimed(const Show& before, Show after);

} // namespace kamuro
