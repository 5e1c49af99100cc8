#pragma once

#include "core/cues/cue_edits.h"

namespace kamuro {

/// Replaces a colour, with its near shades, in these cues. They get colours of their own, so no other cue
/// changes.
Show withColorReplaced(Show show, const CueSet& cues, Rgb from, Rgb to);
/// The same throughout the show: in its presets, whose names follow, in its patterns and in its cues. A block
/// whose own colours can then no longer tell its cues apart is broken into them.
Result<Show> withColorReplaced(const Show& show, Rgb from, Rgb to);
/// A block's own colours are tied to those of its pattern. Where an edit from `before` has changed those,
/// this sets them anew, so that each colour is still replaced by the same one. Both shows must be valid.
Show withBlockColorsKept(const Show& before, Show after);

} // namespace kamuro
