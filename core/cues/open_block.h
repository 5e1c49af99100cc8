#pragma once

#include "core/cues/cue_edits.h"

namespace kamuro {

/// While a block is open, the cue tools see its cues instead of the block, and their edits are stored in its
/// pattern.

/// The show with the cues of the block in its place, in the pattern's own colours.
Show withBlockOpened(Show show, CueId block);
/// `opened` is a show with `block` opened, and `edited` is `opened` after an edit. Returns `edited` with the
/// block restored. Cues that the edit has added near the block are added to the pattern.
Show withBlockClosed(const Show& opened, Show edited, const Block& block);

} // namespace kamuro
