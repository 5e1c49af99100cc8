#include "core/cuesheet/table/sheet.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cuesheet/table/cobra.h"
#include "core/cuesheet/table/csv.h"
#include "core/cuesheet/table/heading.h"
#include "core/cuesheet/table/marker_lists.h"
#include "core/text/time_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace kamuro {
namespace {

QString tidied(const QString& cell, Column column)
{
    // Spreadsheets mark text with an apostrophe, and may write channel 12 as 12.0.
    const QString text = cell.simplified().mid(cell.startsWith(u'\'') ? 1 : 0);
    const bool isAddress = column == Column::Module || column == Column::Address;
    const std::optional<double> number =
        isAddress && (text.contains(u".0") || text.contains(u"E+")) ? numberIn(text) : std::nullopt;
    return number ? QString::number(*number) : text;
}

QStringList splitLine(const QString& line, char delimiter)
{
    const std::optional<QStringList> cells = cellsOf(line, delimiter);
    return cells ? *cells : cellsIgnoringQuotes(line, delimiter);
}

struct Layout {
    char delimiter = ',';
    qsizetype headerLine = 0;
    bool hasTimeAndEffect = false;
    qsizetype named = 0; ///< The columns that the line names; 0 if it is no header.
    qsizetype width = -1;

    auto merit() const { return std::tuple(hasTimeAndEffect, named, width); }
};

/// The line near the top that is likeliest to be the header, or failing that has the most cells.
Layout layoutOf(const QStringList& lines, bool isCobra)
{
    constexpr qsizetype headLines = 60;
    constexpr qsizetype longestHeader = 20'000;
    Layout best;
    for (qsizetype line = 0; line < std::min(lines.size(), headLines); ++line) {
        if (lines[line].size() > longestHeader || (isCobra && isCobraComment(lines[line])))
            continue;
        for (const char delimiter : sheetDelimiters) {
            const QStringList cells = splitLine(lines[line], delimiter);
            const QList<Column> columns = isCobra ? QList<Column>() : columnsOf(cells);
            const qsizetype named = columns.size() - columns.count(Column::Unused);
            const bool hasTime = columns.contains(Column::Time) || columns.contains(Column::Ignition);
            const Layout layout{delimiter, line, hasTime && columns.contains(Column::Effect),
                                named > 1 ? named : 0, cells.size()};
            if (layout.merit() > best.merit())
                best = layout;
        }
    }
    return best;
}

/// A quoted cell may span several lines, but a stray quote must not merge the rows after it into one cell.
std::optional<QStringList> takeRecord(const QStringList& lines, qsizetype& line, char delimiter,
                                      qsizetype columns)
{
    constexpr qsizetype mostLines = 20;
    if (std::optional<QStringList> cells = cellsOf(lines[line], delimiter))
        return cells;
    for (qsizetype count = 2; count <= mostLines && line + count <= lines.size(); ++count) {
        const std::optional<QStringList> cells = cellsOf(lines.mid(line, count).join(u'\n'), delimiter, true);
        if (cells && cells->size() <= columns && splitLine(lines[line + 1], delimiter).size() < columns) {
            line += count - 1;
            return cells;
        }
    }
    const QStringList bare = cellsIgnoringQuotes(lines[line], delimiter);
    return bare.size() <= columns ? std::optional(bare) : std::nullopt;
}

Error tooManyRows()
{
    return {Tr::tr("there are more rows than the limit of %1 cues").arg(limits::cues)};
}

Result<QStringList> sheetLinesOf(const QString& text)
{
    static const QRegularExpression ending(QStringLiteral("\r*\n|\r"));
    if (std::max(text.count(u'\n'), text.count(u'\r')) > limits::sheetLines)
        return tooManyRows();
    const QStringList lines = text.split(ending);
    if (const auto longest = std::ranges::max_element(lines, {}, &QString::size);
        longest->size() > limits::sheetLineLength)
        return Error{aboutLine(
            longest - lines.begin() + 1,
            Tr::tr("the text is longer than the limit of %1 characters").arg(limits::sheetLineLength))};
    if (text.trimmed().isEmpty())
        return Error{Tr::tr("the file is empty")};
    if (text.contains(QChar::Null))
        return Error{Tr::tr("this is not Unicode text; save the sheet as “CSV UTF-8”")};
    return lines;
}

/// Adds the rows from the line `first` on, which counts from 0. A repeat of the header is no row.
Result<> addRows(CueSheet& sheet, const QStringList& lines, qsizetype first, char delimiter, qsizetype width)
{
    constexpr int rowsBesideCues = 10;
    for (qsizetype line = first; line < lines.size(); ++line) {
        const auto number = static_cast<int>(line + 1);
        if (sheet.dialect == CueSheet::Dialect::Cobra && isCobraComment(lines[line]))
            continue;
        std::optional<QStringList> cells = takeRecord(lines, line, delimiter, width);
        while (cells && !cells->isEmpty() && cells->last().isEmpty())
            cells->removeLast();
        if (!cells)
            sheet.problems.append(
                Tr::tr("line %1: a quote is never closed, so the row is left out").arg(number));
        else if (cells->size() > width)
            sheet.problems.append(Tr::tr("line %1: the row has more cells than the header, so it is left "
                                         "out; put quotes around a cell that holds “%2”")
                                      .arg(number)
                                      .arg(delimiter));
        else if (!cells->isEmpty() && *cells != sheet.header)
            sheet.rows.append({number, *cells});
        if (sheet.rows.size() > limits::cues + rowsBesideCues)
            return tooManyRows();
    }
    return {};
}

Result<CueSheet> cobraSheetOf(const QStringList& lines)
{
    constexpr qsizetype mostCells = 64;
    CueSheet sheet{.dialect = CueSheet::Dialect::Cobra};
    if (const Result<> result = addRows(sheet, lines, 0, layoutOf(lines, true).delimiter, mostCells); !result)
        return result.error();
    arrangeCobraScript(sheet, lines);
    return sheet;
}

Result<CueSheet> labelSheetOf(const QStringList& lines, char delimiter)
{
    CueSheet sheet{.header = {"Start", "End", "Label"},
                   .columns = {Column::Time, Column::End, Column::Effect},
                   .dialect = CueSheet::Dialect::MarkerList};
    if (const Result<> result = addRows(sheet, lines, 0, delimiter, sheet.header.size()); !result)
        return result.error();
    sheet.rows.removeIf([](const CueSheet::Row& row) { return holdsFrequencies(row.cells); });
    return sheet;
}

/// Some sheets have their units in a row of their own, under the header.
void joinUnitRow(CueSheet& sheet)
{
    const auto isUnit = [](const QString& cell) { return cell.isEmpty() || isUnitText(cell); };
    if (sheet.rows.isEmpty() || !std::ranges::all_of(sheet.rows.first().cells, isUnit))
        return;
    const QStringList units = sheet.rows.takeFirst().cells;
    for (qsizetype index = 0; index < units.size(); ++index)
        sheet.header[index] = (sheet.header[index] + u' ' + units[index]).trimmed();
}

/// A column of remarks may hold the counts of shots, whatever its heading.
void findCountsOfShots(CueSheet& sheet)
{
    for (qsizetype index = 0; index < sheet.columns.size() && !sheet.columns.contains(Column::Shots);
         ++index) {
        const auto statesCount = [index](const CueSheet::Row& row) {
            return cakeRemarkIn(row.cells.value(index)).has_value();
        };
        const auto isFilled = [index](const CueSheet::Row& row) { return !row.cells.value(index).isEmpty(); };
        const QList<CueSheet::Row> sample = sheet.rows.mid(0, 200);
        if (sheet.columns[index] == Column::Unused &&
            3 * std::ranges::count_if(sample, statesCount) > std::ranges::count_if(sample, isFilled))
            sheet.columns[index] = Column::Shots;
    }
}

CueSheet::Dialect dialectOf(const CueSheet& sheet)
{
    const auto has = [&](Column column) { return sheet.columns.contains(column); };
    if (has(Column::Time) && has(Column::Ignition) && (has(Column::Original) || has(Column::Seed)))
        return CueSheet::Dialect::Kamuro;
    const bool isFinale = sheet.header.contains(u"Ignition Event Time", Qt::CaseInsensitive);
    return isFinale ? CueSheet::Dialect::Finale : CueSheet::Dialect::Plain;
}

Result<CueSheet> tableOf(const QStringList& lines)
{
    // Excel reads the delimiter from a first line such as "sep=;".
    static const QRegularExpression blank(QStringLiteral(R"(^(?:[\s,;|"]*|"?sep=.+)$)"));
    const Layout layout = layoutOf(lines, false);
    CueSheet sheet{.header = splitLine(lines[layout.headerLine], layout.delimiter)};
    sheet.columns = columnsOf(sheet.header);
    sheet.dialect = dialectOf(sheet);
    if (layout.named == 0) {
        if (const std::optional<char> delimiter = labelDelimiterOf(lines))
            return labelSheetOf(lines, *delimiter);
        // Without a header every line is a row, and the widest stands in for the headings.
        const QStringList widest = std::exchange(sheet.header, {});
        const Result<> result = addRows(sheet, lines, 0, layout.delimiter, widest.size());
        sheet.header = widest;
        return result ? sheet : Result<CueSheet>(result.error());
    }
    for (qsizetype line = 0; line < layout.headerLine; ++line) {
        if (!lines[line].contains(blank))
            sheet.problems.append(
                aboutLine(line + 1, Tr::tr("the row is above the header, so it is left out")));
    }
    if (const Result<> result =
            addRows(sheet, lines, layout.headerLine + 1, layout.delimiter, sheet.header.size());
        !result)
        return result.error();
    joinUnitRow(sheet);
    if (sheet.dialect == CueSheet::Dialect::Plain)
        findCountsOfShots(sheet);
    if (const Result<> result = arrangeMarkerList(sheet); !result)
        return result.error();
    return sheet;
}

} // namespace

QString CueSheet::cell(const Row& row, Column column) const
{
    return tidied(row.cells.value(columns.indexOf(column)), column);
}

QString CueSheet::addressOf(const Row& row) const
{
    QStringList parts{cell(row, Column::Module)};
    QStringList pins;
    for (qsizetype index = 0; index < columns.size(); ++index) {
        if (columns[index] != Column::Address)
            continue;
        const QString part = tidied(row.cells.value(index), Column::Address);
        if (isPinHeading(header[index]))
            pins.append(part);
        else
            parts.append(part);
    }
    parts += pins;
    parts.removeAll(QString());
    return parts.join(u'-');
}

Result<CueSheet> sheetOf(const QString& text)
{
    const Result<QStringList> lines = sheetLinesOf(text);
    if (!lines)
        return lines.error();
    return isCobraScript(*lines) ? cobraSheetOf(*lines) : tableOf(*lines);
}

QString aboutLine(qsizetype line, const QString& message)
{
    return Tr::tr("line %1: %2").arg(QString::number(line), message);
}

} // namespace kamuro
