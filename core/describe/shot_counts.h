#pragma once

#include "core/describe/numbers.h"

namespace kamuro {

/// What the counts of a description, and its products such as "6x6" and "30x225mm", come to.
struct ShotCounts {
    std::optional<int> shots;
    std::optional<int> inRow;
    QList<PlacedQuantity> parts; ///< The counts of single effects.
    QList<TypedQuantity> widths; ///< The calibres that products give.
};

/// Takes the counts and the products out of the text, and leaves spaces in their place.
ShotCounts takeShotCounts(QString& text, Remarks& remarks);

} // namespace kamuro
