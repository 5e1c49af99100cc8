#pragma once

#include "core/edit/cue_edits.h"

namespace kamuro {

/// Replaces a colour, with its near shades, in these cues. They get colours of their own, so no other cue
/// changes.
Show withColorReplaced(Show show, const CueSet& cues, Rgb from, Rgb to);
/// The same throughout the show: in its presets, whose names follow, in its patterns and in its cues.
Result<Show> withColorReplaced(Show show, Rgb from, Rgb to);

} // namespace kamuro
