#pragma once

#include <QStringList>

#include <array>
#include <optional>

/// Lines of delimited text, through libcsv.
namespace kamuro {

inline constexpr std::array sheetDelimiters{',', ';', '\t', '|'};

/// The trimmed cells of one record. Returns nothing for an unclosed quote, for more than one record, and with
/// `strict` for a misplaced quote.
std::optional<QStringList> cellsOf(const QString& record, char delimiter, bool strict = false);
/// Like cellsOf(), but quotes are ordinary characters, except that a pair around a whole cell is removed.
/// Returns an empty list on failure.
QStringList cellsIgnoringQuotes(const QString& record, char delimiter);
/// A cell that a spreadsheet will show as this text, and will not read as a formula, a number or a date.
QString textCell(const QString& text);

} // namespace kamuro
