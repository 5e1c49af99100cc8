#pragma once

#include <QStringList>

namespace kamuro {

/// What the reader of a description must be told about it.
struct Remarks {
    QStringList ignored; ///< As they were typed.
    QStringList guesses; ///< Whole sentences, translated.

    void guessShots(const QString& typed);
    void guessCaliber(const QString& typed, double millimetres);
};

/// With at most two decimals, as the locale writes it.
QString quantityText(double value);

} // namespace kamuro
