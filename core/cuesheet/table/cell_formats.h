#pragma once

#include <QString>

namespace kamuro {

/// How a workbook's number format displays the number in a cell.
struct CellFormat {
    enum class Kind : std::uint8_t { Number, Date, Hours, HoursAndSeconds, Minutes };
    Kind kind = Kind::Number;
    qsizetype colons = 0; ///< The number of colons between the last pairs of a number's digits.
    QString unit;         ///< It follows a number.
};

/// From the number of a built-in format, or from the code of any other.
CellFormat cellFormatOf(int id, const QString& code);
/// As the cell shows it, but with all its digits.
QString cellText(double value, const CellFormat& format);

} // namespace kamuro
