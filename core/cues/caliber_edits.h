#pragma once

#include "core/cues/cue_edits.h"

namespace kamuro {

/// The show in which these cues fire their presets one usual calibre larger, or smaller. A block gets a
/// pattern of its own for that. Other cues stay as they are.
Result<Show> withCaliberStepped(Show show, const CueSet& cues, bool larger);

} // namespace kamuro
