#include "core/cuesheet/table/marker_lists.h"

#include "core/base/tr.h"
#include "core/cuesheet/table/csv.h"
#include "core/text/time_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace kamuro {
namespace {

/// Most lines must be a start, an end that is no earlier, and a text.
bool holdsLabels(const QStringList& lines, char delimiter)
{
    static const QRegularExpression sixDecimals(QStringLiteral(R"([.,]\d{6}$)"));
    qsizetype labels = 0;
    qsizetype others = 0;
    bool isCertain = false;
    for (const QString& line : lines) {
        const QStringList cells = cellsIgnoringQuotes(line, delimiter);
        if (cells.join(QString()).isEmpty() || holdsFrequencies(cells))
            continue;
        const std::optional<double> start = numberIn(cells.first());
        const std::optional<double> end = numberIn(cells.value(1));
        if (start && end >= start && !numberIn(cells.value(2))) {
            ++labels;
            // The second number of another sheet may be a calibre or a channel.
            isCertain =
                isCertain || (end == start && start != std::floor(*start)) || cells[1].contains(sixDecimals);
        } else {
            ++others;
        }
    }
    return isCertain && labels >= others;
}

} // namespace

std::optional<char> labelDelimiterOf(const QStringList& lines)
{
    constexpr qsizetype headLines = 60;
    for (const char delimiter : sheetDelimiters) {
        if (holdsLabels(lines.mid(0, headLines), delimiter))
            return delimiter;
    }
    return {};
}

bool holdsFrequencies(const QStringList& cells)
{
    return cells.value(0) == u"\\";
}

Result<> arrangeMarkerList(CueSheet& sheet)
{
    static const QRegularExpression reaperId(QStringLiteral(R"(^[MR]\d+$)"),
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression barsAndBeats(QStringLiteral(R"(^\d+\.\d+\.\d+$)"));
    const qsizetype ids = sheet.header.indexOf(u"#");
    const bool isReaper = ids >= 0 && std::ranges::any_of(sheet.rows, [&](const CueSheet::Row& row) {
                              return row.cells.value(ids).contains(reaperId);
                          });
    const auto names = [&](const char* heading) {
        return sheet.header.contains(QLatin1String(heading), Qt::CaseInsensitive);
    };
    const bool isAudition = names("Name") && names("Time Format");
    if (!isReaper && !isAudition && !names("Marker Name") && !names("Record In"))
        return {};
    // Its "Description" is only a note.
    if (isAudition) {
        std::ranges::replace(sheet.columns, Column::OtherEffect, Column::Unused);
        std::ranges::replace(sheet.columns, Column::Effect, Column::OtherEffect);
        sheet.columns[sheet.header.indexOf(QRegularExpression("(?i)name"))] = Column::Effect;
    }
    sheet.dialect = CueSheet::Dialect::MarkerList;
    // That is the colour of the marker, not of a firework.
    std::ranges::replace(sheet.columns, Column::Color, Column::Unused);
    for (CueSheet::Row& row : sheet.rows) {
        if (isReaper && row.cells.value(ids).startsWith(u'R', Qt::CaseInsensitive))
            row.kind = CueSheet::Row::Kind::Region;
        if (const QString time = sheet.cell(row, Column::Time); time.contains(barsAndBeats))
            return Error{aboutLine(row.line, Tr::tr("“%1” is in bars and beats; set the ruler to seconds, "
                                                    "and export the markers again")
                                                 .arg(time))};
    }
    return {};
}

} // namespace kamuro
