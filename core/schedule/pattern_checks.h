#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// The part of validate() that checks whole patterns and blocks: their names, patterns that are empty or
/// contain themselves, and the limits on what blocks fire. The references of their cues must be valid.
Result<> checkPatterns(const Show& show, const Show& valid);

} // namespace kamuro
