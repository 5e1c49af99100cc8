#pragma once

#include "core/cues/cue_edits.h"

namespace kamuro {

/// While a block is open, the cue tools see its cues in its place, and what they do to those goes into its
/// pattern.

/// The show with the cues of the block in its place, in the pattern's own colours.
Show withBlockOpened(Show show, CueId block);
/// `edited` is `opened` after an edit, and `opened` is a show with `block` opened. Gives the show with the
/// block back in its place. Cues that the edit has added near the block join the pattern.
Show withBlockClosed(const Show& opened, Show edited, const Block& block);

} // namespace kamuro
