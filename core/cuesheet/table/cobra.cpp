#include "core/cuesheet/table/cobra.h"

#include "core/base/tr.h"
#include "core/cuesheet/table/csv.h"
#include "core/text/time_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace kamuro {
namespace {

constexpr qsizetype cobraCueCell = 2;
constexpr qsizetype cobraDescriptionCell = 3;
constexpr qsizetype cobraScriptNameCell = 5;
constexpr qsizetype cobraFirstLampCell = 7;
constexpr qsizetype cobraLampCells = 4;

enum class CobraHeading : std::uint8_t { None, Settings, Events };

QRegularExpression cobraPattern(const char* pattern)
{
    return QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption);
}

CobraHeading cobraHeadingOf(const QString& line)
{
    static const QRegularExpression settings = cobraPattern(R"(^[\s"]*(#\s*trigger|trigger[ _]?channel))");
    static const QRegularExpression events = cobraPattern(R"(^\W*(event[ _]?)?time\W+channel\W+cue\b)");
    if (line.contains(settings))
        return CobraHeading::Settings;
    return line.contains(events) ? CobraHeading::Events : CobraHeading::None;
}

/// The nearest heading between a row and the one before it. Lines count from 1.
CobraHeading headingBetween(const QStringList& lines, int previousLine, int line)
{
    for (int above = line - 1; above > previousLine; --above) {
        if (const CobraHeading heading = cobraHeadingOf(lines[above - 1]); heading != CobraHeading::None)
            return heading;
    }
    return CobraHeading::None;
}

qsizetype lampCellsFilled(const QStringList& cells)
{
    const QStringList lamp = cells.mid(cobraFirstLampCell, cobraLampCells);
    return lamp.size() - lamp.count(QString());
}

/// Settings are a channel, a button, another button that is mostly blank, and a channel. An event has its
/// cue in the third cell, and words in the fourth.
bool holdsSettings(const QStringList& cells, CobraHeading heading, bool betweenScripts)
{
    const std::optional<double> channel = cells.first().isEmpty() ? 0 : numberIn(cells.first());
    if (!channel || *channel != std::floor(*channel) || cells.value(1).isEmpty())
        return false;
    const bool hasCue = !cells.value(cobraCueCell).isEmpty();
    const bool hasReturnChannel = numberIn(cells.value(cobraDescriptionCell)).has_value();
    const bool hasWords = !hasReturnChannel && !cells.value(cobraDescriptionCell).isEmpty();
    if (heading == CobraHeading::Settings)
        return !hasCue || !hasWords;
    // A settings row has up to two buttons in the columns of a lamp.
    if (hasWords || lampCellsFilled(cells) > 2)
        return false;
    if (hasCue)
        return betweenScripts && heading == CobraHeading::None && hasReturnChannel;
    return betweenScripts || hasReturnChannel;
}

} // namespace

bool isCobraScript(const QStringList& lines)
{
    constexpr qsizetype headLines = 60;
    static const QRegularExpression comment = cobraPattern(R"(^[\s"]*#)");
    static const QRegularExpression step = cobraPattern(R"(^[\s"]*step[\s"]*[,;\t])");
    static const QRegularExpression end = cobraPattern(R"(^[\s"]*end[\s,;"]*$)");
    static const QRegularExpression event = cobraPattern(R"(^[^,;\t]+([,;\t][ "]*\d+[ "]*){2}([,;\t]|$))");
    const auto has = [&](const QRegularExpression& form) {
        return std::ranges::any_of(lines, [&](const QString& line) { return line.contains(form); });
    };
    for (const QString& line : lines.mid(0, headLines)) {
        const CobraHeading heading = cobraHeadingOf(line);
        if (heading == CobraHeading::Settings)
            return true;
        if (heading == CobraHeading::Events)
            return line.contains(comment) || has(step);
    }
    if (!has(end) || !has(event))
        return false;
    // Other sheets end in END too, but have a header.
    return std::ranges::none_of(lines.mid(0, headLines), [](const QString& line) {
        return std::ranges::any_of(sheetDelimiters, [&](char delimiter) {
            return !line.contains(comment) &&
                   columnsOf(cellsIgnoringQuotes(line, delimiter)).contains(Column::Effect);
        });
    });
}

bool isCobraComment(const QString& line)
{
    static const QRegularExpression comment = cobraPattern(R"(^[\s"]*#)");
    return line.contains(comment) || cobraHeadingOf(line) != CobraHeading::None;
}

void arrangeCobraScript(CueSheet& sheet, const QStringList& lines)
{
    using RowKind = CueSheet::Row::Kind;
    QList<CueSheet::Row> rows;
    qsizetype width = cobraDescriptionCell + 1;
    int previousLine = 0;
    bool ended = false;
    for (CueSheet::Row row : std::as_const(sheet.rows)) {
        const CobraHeading heading = headingBetween(lines, previousLine, row.line);
        previousLine = row.line;
        if (row.cells.first().compare(u"END", Qt::CaseInsensitive) == 0) {
            ended = true;
        } else if (holdsSettings(row.cells, heading, ended || rows.isEmpty())) {
            rows.append({row.line, {row.cells.value(cobraScriptNameCell)}, RowKind::Script});
            ended = false;
        } else if (ended) {
            sheet.problems.append(aboutLine(row.line, Tr::tr("the row comes after END, so it is left out")));
        } else if (row.cells.first().startsWith(u"ALTERNATE", Qt::CaseInsensitive)) {
            sheet.problems.append(
                aboutLine(row.line, Tr::tr("an alternate is fired by hand, so it is not on the timeline")));
        } else {
            const bool hasAddress = !row.cells.value(1).isEmpty() || !row.cells.value(cobraCueCell).isEmpty();
            if (lampCellsFilled(row.cells) > (hasAddress ? 1 : 0))
                row.kind = RowKind::Lamp;
            else if (!hasAddress)
                row.kind = RowKind::Unwired;
            width = std::max(width, row.cells.size());
            rows.append(row);
        }
    }
    sheet.rows = rows;
    sheet.header = {"Event Time",     "Channel",   "Cue",         "Event Description",
                    "Disable Groups", "Fire Time", "AUX Value",   "DMX Universe",
                    "DMX Channel",    "DMX Value", "DMX Duration"};
    sheet.header.resize(width);
    sheet.columns = {Column::Ignition, Column::Module, Column::Address, Column::Effect};
    sheet.columns.resize(width, Column::Unused);
}

CobraLabel cobraLabelOf(const QString& description)
{
    static const QRegularExpression partNumber(QStringLiteral(R"(\{[^{}]*\})"));
    const QString rest = QString(description).replace(partNumber, QStringLiteral(" "));
    const qsizetype slashes = rest.lastIndexOf(u"//");
    if (slashes < 0)
        return {rest.simplified(), {}};
    return {rest.left(slashes).simplified(), rest.mid(slashes + 2).simplified()};
}

} // namespace kamuro
