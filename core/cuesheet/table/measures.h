#pragma once

#include <QString>

#include <optional>

/// The units that the headings and the cells of a cue sheet name.
namespace kamuro {

enum class Quantity : std::uint8_t { None, Time, Length, Angle };

enum class SheetUnit : std::uint8_t {
    None,
    Unknown, ///< The heading has something where a unit would be, but none that fits.
    Hours,
    Minutes,
    Seconds,
    Hundredths,
    Milliseconds,
    Frames,
    HoursMinutes,
    MinutesSeconds,
    MinutesPointSeconds, ///< 1.30 is 90 seconds.
    TimeOfDay,
    Metres,
    Centimetres,
    Millimetres,
    Yards,
    Feet,
    Inches,
    Degrees,
    Radians
};

/// `word` is in lower case. None if it is no unit of that quantity.
SheetUnit unitNamed(const QString& word, Quantity quantity);
/// In seconds, metres or degrees. It is 1 for a unit that has no fixed size.
double sizeOf(SheetUnit unit);

/// A number that may have its thousands marked, as in 1,234.5. In 1,234 the comma is a decimal mark.
std::optional<double> groupedNumberIn(const QString& text);
/// A whole number, also as "3x" or "25 shots".
std::optional<double> countIn(const QString& text);
/// What a remark such as "49 shots (40s)" says of a cake.
struct CakeRemark {
    int shots = 0;
    std::optional<double> seconds;
};
std::optional<CakeRemark> cakeRemarkIn(const QString& text);
/// A length in metres, or an angle in degrees. `unit` applies if the text names none.
std::optional<double> measureIn(const QString& text, Quantity quantity, SheetUnit unit);
/// A calibre in millimetres, with 25 of them to the inch.
std::optional<double> caliberIn(const QString& text, SheetUnit unit);

} // namespace kamuro
