#pragma once

#include "core/cues/pattern_edits.h"

namespace kamuro {

/// Replaces cues at one position with one cake. Its shots keep their times, angles and colours, and all take
/// the height of the first shell.
Result<Placed> withCakeOf(const Show& show, const CueSet& cues);

} // namespace kamuro
