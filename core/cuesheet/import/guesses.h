#pragma once

#include "core/model/show/show.h"

/// Guesses for what a cue sheet does not state. Each marks its guesses, and returns whether it made any.
namespace kamuro {

/// Spreads the positions that are marked as guessed across the site, in natural order: Board 2 before
/// Board 10.
bool spreadGuessedPositions(Show& show);
/// Fans out shots of `open`, which have no stated angle, that share their time, position and preset.
bool fanOutDuplicates(Show& show, const QList<Shot>& open);

} // namespace kamuro
