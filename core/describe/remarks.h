#pragma once

#include <QStringList>

namespace kamuro {

/// The ignored words and the guesses from parsing a description, to be shown to the user.
struct Remarks {
    QStringList ignored; ///< As they were typed.
    QStringList guesses; ///< Whole sentences, translated.

    void guessShots(const QString& typed);
    void guessCaliber(const QString& typed, double millimetres);
};

/// With at most two decimals, as the locale writes it.
QString quantityText(double value);

} // namespace kamuro
