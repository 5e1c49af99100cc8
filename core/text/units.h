#pragma once

#include <QString>

#include <cstdint>

namespace kamuro {

/// `Fraction` is saved as a fraction and shown as a percentage.
enum class Unit : std::uint8_t {
    None,
    Metres,
    Millimetres,
    Seconds,
    Degrees,
    Speed,
    TurningSpeed,
    PerSecond,
    PerMetre,
    Hertz,
    Fraction
};

/// The symbol as it follows a saved number: after a space, unless it is the degree sign.
QString unitSuffix(Unit unit);

/// Like the default locale, this holds for the whole program and changes only what is shown.
void setFeetShown(bool feet);
bool feetShown();
/// The factor from a saved number to the shown one, and the unit suffix that is shown after it.
double shownPerUnit(Unit unit);
QString shownSuffix(Unit unit);
/// A saved number as it is shown, with no more decimals than it needs.
QString quantityText(double saved, Unit unit, int mostDecimals = 0);

} // namespace kamuro
