#pragma once

#include "core/cues/cue_edits.h"

namespace kamuro {

/// Replaces a colour, with its near shades, in these cues. They get colours of their own, so no other cue
/// changes.
Show withColorReplaced(Show show, const CueSet& cues, Rgb from, Rgb to);
/// The same throughout the show: in its presets and their names, its patterns and its cues. A block whose
/// colour overrides can then no longer distinguish its cues is broken into them.
Result<Show> withColorReplaced(const Show& show, Rgb from, Rgb to);
/// A block's colours override those of its pattern. Where the edit from `before` has changed the pattern's
/// colours, this updates the overrides so that each colour keeps its replacement. Both shows must be valid.
Show withBlockColorsKept(const Show& before, Show after);

} // namespace kamuro
