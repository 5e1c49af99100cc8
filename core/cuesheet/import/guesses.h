#pragma once

#include "core/model/show/show.h"

/// What a cue sheet leaves open. Each marks what it has guessed, and says whether it did anything.
namespace kamuro {

/// Spreads the positions that are marked as guessed across the site, in natural order: Board 2 before
/// Board 10.
bool spreadGuessedPositions(Show& show);
/// Fans out the cues of `open`, which have no stated angle, where they would fire as one.
bool fanOutTwins(Show& show, const QList<Shot>& open);

} // namespace kamuro
