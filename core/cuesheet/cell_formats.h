#pragma once

#include <QString>

namespace kamuro {

/// What a workbook's format makes of the number in a cell.
enum class CellFormat : std::uint8_t { Number, Date, Hours, HoursAndSeconds, Minutes };

/// From the number of a built-in format, or from the code of any other.
CellFormat cellFormatOf(int id, const QString& code);
/// As the cell shows it, but with all its digits.
QString cellText(double value, CellFormat format);

} // namespace kamuro
