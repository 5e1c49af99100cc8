#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// `after`, with each cue that keeps its ignition moved so that it is still lit when it was in
/// `before`, unless the edit has moved it on purpose.
Show withIgnitionsKept(const Show& before, Show after);

} // namespace kamuro
