#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// The part of validate() that looks at patterns and blocks as wholes: their names, patterns that are empty
/// or contain themselves, and the limits on what blocks fire. All that their cues refer to must be there.
Result<> checkPatterns(const Show& show, const Show& valid);

} // namespace kamuro
