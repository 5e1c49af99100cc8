#pragma once

#include "core/cues/pattern_edits.h"

namespace kamuro {

/// Puts one cake in the place of cues that stand at one position. Its shots keep their times, angles and
/// colours, and all take the height of the first shell.
Result<Placed> withCakeOf(const Show& show, const CueSet& cues);

} // namespace kamuro
