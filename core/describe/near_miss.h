#pragma once

#include <QStringList>

#include <optional>

namespace kamuro {

/// What a spelling that is not in the vocabulary was probably meant for.
struct NearMiss {
    QStringList spellings; ///< One, or the two that were run together.
    /// False if it could as well be a word of a product's name: it is short, cut off or two typos away.
    bool isClose = false;
};

/// `typed` is in lower case. Empty if it is near no word, or equally near two.
std::optional<NearMiss> nearMissOf(const QString& typed);

} // namespace kamuro
