#pragma once

#include "core/describe/phrasing.h"

namespace kamuro {

/// How many shots a description of a cake or a chain comes to. It may be past the limit.
int shotCountOf(const Phrasing& phrasing, std::optional<double> span);
/// The pattern that its words and quantities give. `span` is the seconds from the first shot to the last, if
/// known.
Cake cakePatternOf(const Phrasing& phrasing, std::optional<double> span);
/// All its rows, each with tubes and a pattern; a tube that the text gives no letter has a space. Empty if it
/// neither lists rows nor gives them a pattern that `cake` cannot have.
QList<CakeRow> completeRowsOf(const Phrasing& phrasing, const Cake& cake);

/// Whether the text gives rows but no pattern, so that the cake is taken for a rack.
bool isFannedByGuess(const Phrasing& phrasing);

} // namespace kamuro
