#pragma once

#include "core/describe/remarks.h"

#include <optional>

/// The quantities of a description. Millimetres, metres, seconds and degrees.
namespace kamuro {

/// The fireworks trade counts 25 mm to the inch.
constexpr double millimetresInInch = 25;

/// What a description states about the whole effect.
struct Numbers {
    std::optional<double> caliber, seconds, height, fan, prefire, delay, gap, grams;
    std::optional<int> shots, rows, inRow;
};

/// A quantity with the text that it was read from.
struct TypedQuantity {
    double value = 0;
    QString text;
};

/// A quantity or a label that belongs to the words beside it.
struct PlacedQuantity {
    enum class Role : std::uint8_t {
        Label,      ///< "(a)"; the value is the letter's code.
        Shots,      ///< "5 shots of", beside the count of the whole.
        Multiplier, ///< "2 x", of shots or of parts.
        Parts,      ///< The 3 of "3 rings".
        Burn,       ///< DUR
        Height,     ///< HTM
        LiftTime,   ///< LFT
        Gap         ///< CDS
    };

    Role role = Role::Label;
    qsizetype position = 0;
    TypedQuantity quantity;
};

/// The quantities whose meaning depends on the words.
struct OpenQuantities {
    QList<TypedQuantity> widths;                 ///< Each is a calibre, or the length of a tube.
    std::optional<TypedQuantity> secondsOrShots; ///< Such as "144s". Numbers::seconds has it too.
    bool inBrackets = false;                     ///< As hobbyists write a length: "(40s)".
    QString fan;                                 ///< The text of Numbers::fan.
};

struct TakenNumbers {
    Numbers quantities;
    OpenQuantities open;
    QList<PlacedQuantity> placed; ///< In the order of the text.
};

/// The text with plain digits and quotes, and with fractions of an inch as decimals.
QString withPlainQuantities(const QString& text);
/// Takes the quantities out of such a text, and leaves spaces in their place. It sets no calibre.
TakenNumbers takeNumbers(QString& text, Remarks& remarks);
/// A calibre such as 3", 2,5", 1 1/2", 4in or 44mm. A bare number is in inches up to 16, and else in
/// millimetres.
std::optional<double> caliberIn(const QString& text);

} // namespace kamuro
