#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// A block follows the music's beats when it is placed or moved, and when new beats are set at its time.
/// After any other edit its cues keep their times, if necessary by means of Block::ownBeats.

/// `after`, with the cues of each block as far from its start as they are in `before`.
Show withBlockTimesKept(const Show& before, Show after);
/// Applies the rule above to `after`, which is `before` after any edit. Both must be valid.
Show withBlocksTimed(const Show& before, Show after);

} // namespace kamuro
