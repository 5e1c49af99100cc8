#pragma once

#include "core/describe/phrasing.h"

namespace kamuro {

/// How many shots a description of a cake or a chain comes to. It may be past the limit.
int shotCountOf(const Phrasing& phrasing, std::optional<double> span);
/// The pattern that its words and quantities give. `span` is the seconds from the first shot to the last, if
/// known.
Cake cakePatternOf(const Phrasing& phrasing, std::optional<double> span);
/// All rows of the cake, each with tubes and a pattern. A tube without a letter in the text is labelled with
/// a space. Empty if the text neither lists rows nor gives a row pattern that `cake` cannot express.
QList<CakeRow> completeRowsOf(const Phrasing& phrasing, const Cake& cake);

/// Whether the text gives rows but no pattern, so that the cake is taken for a rack.
bool isFannedByGuess(const Phrasing& phrasing);

} // namespace kamuro
