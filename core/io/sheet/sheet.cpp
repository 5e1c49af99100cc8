#include "core/io/sheet/sheet.h"

#include "core/io/sheet/csv.h"
#include "core/model/limits.h"
#include "core/model/time_text.h"
#include "core/model/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace kamuro {
namespace {

/// The names that a column goes by, the likeliest first, in lower case without units or punctuation.
Column columnNamed(const QString& heading, qsizetype& rank)
{
    using enum Column;
    static const QList<std::pair<Column, QStringList>> names{
        {Ignition,
         {"ignition event time", "ignition", "ignition time", "event time", "fire time", "firing time",
          "launch time"}},
        {Time,
         {"time", "effect time", "burst time", "cue time", "show time", "timecode", "start", "start time",
          "seconds", "zeit", "时间", "時間"}},
        {Effect,
         {"animation description", "effect", "description", "effect description", "event description", "vdl",
          "preset", "effekt", "beschreibung", "效果", "効果"}},
        {OtherEffect,
         {"effect name", "firework name", "firework", "name", "product", "product name", "item"}},
        {Position, {"position name", "position", "pos", "location", "launch position", "station", "位置"}},
        {Module, {"module address", "module", "receiver", "remote", "channel"}},
        {Address, {"slat address", "pin address", "slat", "socket", "rail", "pin", "cue", "address"}},
        {Angle, {"angles", "angle", "tilt", "winkel", "角度"}},
        {Caliber, {"caliber", "calibre", "size", "cal", "kaliber"}},
        {Duration, {"duration", "length", "dauer"}},
        {Delay, {"device delay", "fuse delay", "delay"}},
        {Prefire, {"prefire delay", "prefire", "pft", "lift time"}},
        {Height, {"height", "burst height"}},
        {Devices, {"number of devices", "devices", "quantity", "qty"}},
        {Coordinates, {"coordinates"}},
        {X, {"x"}},
        {Z, {"z"}},
        {Seed, {"seed"}},
        {Original, {"original text"}}};
    static const QRegularExpression extras(QStringLiteral(R"(\(.*\)|\[.*\]|[\W_]+)"),
                                           QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression unit(QStringLiteral(" (in )?(s|sec|seconds|m|mm|deg|degrees)$"));
    const QString key = heading.normalized(QString::NormalizationForm_KC)
                            .toLower()
                            .replace(extras, QStringLiteral(" "))
                            .simplified()
                            .remove(unit)
                            .remove(u' ');
    for (const auto& [column, spellings] : names) {
        rank = std::ranges::find(spellings, key, [](QString spelling) { return spelling.remove(u' '); }) -
               spellings.begin();
        if (rank < spellings.size())
            return column;
    }
    return Unused;
}

QList<Column> columnsOf(const QStringList& header)
{
    QList<Column> columns;
    QList<qsizetype> ranks;
    for (const QString& heading : header) {
        const Column column = columnNamed(heading, ranks.emplace_back());
        const qsizetype rival = column == Column::Address ? -1 : columns.indexOf(column);
        columns.append(column);
        if (rival >= 0)
            (ranks[rival] <= ranks.last() ? columns.last() : columns[rival]) =
                column == Column::Module ? Column::Address : Column::Unused;
    }
    if (!columns.contains(Column::Effect))
        std::ranges::replace(columns, Column::OtherEffect, Column::Effect);
    // A sheet that says which receiver fires is a firing script, and its times are those of ignition.
    if (columns.contains(Column::Module) && !columns.contains(Column::Ignition))
        std::ranges::replace(columns, Column::Time, Column::Ignition);
    return columns;
}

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
    return cells ? *cells : bareCellsOf(line, delimiter);
}

bool isComment(const QString& line)
{
    static const QRegularExpression comment(QStringLiteral(R"(^\s*"?\s*#)"));
    return line.contains(comment);
}

bool isCobraScript(const QStringList& lines)
{
    static const QRegularExpression heading(QStringLiteral(R"(^\s*"?#\s*trigger)"),
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression end(QStringLiteral(R"(^\s*"?end"?[\s,;"]*$)"),
                                        QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(lines.mid(0, 20),
                               [](const QString& line) { return line.contains(heading); }) ||
           std::ranges::any_of(lines, [](const QString& line) { return line.contains(end); });
}

struct Layout {
    char delimiter = ',';
    qsizetype headerLine = 0;
    qsizetype known = -1;
};

/// The line near the top that names the most columns, or failing that has the most.
Layout layoutOf(const QStringList& lines, bool withComments)
{
    Layout best;
    for (qsizetype line = 0; line < std::min<qsizetype>(lines.size(), 60); ++line) {
        for (const char delimiter : {',', ';', '\t'}) {
            const QStringList cells = lines[line].size() > 20'000 || (!withComments && isComment(lines[line]))
                                          ? QStringList()
                                          : splitLine(lines[line], delimiter);
            const qsizetype named = withComments ? cells.size() - columnsOf(cells).count(Column::Unused) : 0;
            if (const qsizetype known =
                    1000 * (named > 1 ? named : 0) + std::min<qsizetype>(cells.size(), 999);
                known > best.known)
                best = {delimiter, line, known};
        }
    }
    return best;
}

/// A cell in quotes may go on over several lines, but a stray quote must not swallow the rows after it.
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
    const QStringList bare = bareCellsOf(lines[line], delimiter);
    return bare.size() <= columns ? std::optional(bare) : std::nullopt;
}

} // namespace

QString titleOf(Column column)
{
    return QStringList{
        Tr::tr("Not used"),        Tr::tr("Burst time"), Tr::tr("Ignition"), Tr::tr("Effect"),
        Tr::tr("Effect, if none"), Tr::tr("Position"),   Tr::tr("Module"),   Tr::tr("Address"),
        Tr::tr("Angle"),           Tr::tr("Calibre"),    Tr::tr("Duration"), Tr::tr("Fuse delay"),
        Tr::tr("Prefire"),         Tr::tr("Height"),     Tr::tr("Devices"),  Tr::tr("Coordinates"),
        Tr::tr("Across"),          Tr::tr("Forward"),    Tr::tr("Seed"),     Tr::tr("Original text")}
        .at(static_cast<int>(column));
}

QString Sheet::cell(const Row& row, Column column) const
{
    return tidied(row.cells.value(columns.indexOf(column)), column);
}

QString Sheet::addressOf(const Row& row) const
{
    QStringList parts{cell(row, Column::Module)};
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const bool isPin = header[index].contains(u"pin", Qt::CaseInsensitive) ||
                           header[index].contains(u"cue", Qt::CaseInsensitive);
        if (columns[index] == Column::Address)
            parts.insert(isPin ? parts.size() : 1, tidied(row.cells.value(index), Column::Address));
    }
    parts.removeAll(QString());
    return parts.join(u'-');
}

Result<Sheet> sheetOf(const QString& text)
{
    static const QRegularExpression ending(QStringLiteral("\r*\n|\r"));
    if (std::max(text.count(u'\n'), text.count(u'\r')) > limits::sheetLines)
        return Error{Tr::tr("there are more rows than the limit of %1 cues").arg(limits::cues)};
    const QStringList lines = text.split(ending);
    if (const auto longest = std::ranges::max_element(lines, {}, &QString::size);
        longest->size() > limits::sheetLineLength)
        return Error{Tr::tr("line %1: %2")
                         .arg(longest - lines.begin() + 1)
                         .arg(Tr::tr("the text is longer than the limit of %1 characters")
                                  .arg(limits::sheetLineLength))};
    if (text.trimmed().isEmpty())
        return Error{Tr::tr("the file is empty")};
    if (text.contains(QChar::Null))
        return Error{Tr::tr("this is not Unicode text; save the sheet as “CSV UTF-8”")};
    Sheet sheet{.isCobra = isCobraScript(lines)};
    const Layout layout = layoutOf(lines, !sheet.isCobra);
    sheet.header = sheet.isCobra ? QStringList{"Event Time", "Channel", "Cue", "Event Description"}
                                 : splitLine(lines[layout.headerLine], layout.delimiter);
    sheet.columns = columnsOf(sheet.header);
    const qsizetype width = sheet.isCobra ? 64 : sheet.header.size();
    const bool named = layout.known >= 1000;
    for (qsizetype line = sheet.isCobra ? 0 : layout.headerLine + (named ? 1 : 0); line < lines.size();
         ++line) {
        const auto number = static_cast<int>(line + 1);
        if (sheet.isCobra && isComment(lines[line]))
            continue;
        std::optional<QStringList> cells = takeRecord(lines, line, layout.delimiter, width);
        while (cells && !cells->isEmpty() && cells->last().isEmpty())
            cells->removeLast();
        if (!cells)
            sheet.problems.append(
                Tr::tr("line %1: a quote is never closed, so the row is left out").arg(number));
        else if (cells->size() > width)
            sheet.problems.append(Tr::tr("line %1: the row has more cells than the header, so it is left "
                                         "out; put quotes around a cell that holds “%2”")
                                      .arg(number)
                                      .arg(layout.delimiter));
        else if (!cells->isEmpty() && (!named || *cells != sheet.header))
            sheet.rows.append({number, *cells});
        if (sheet.rows.size() > limits::cues + 10)
            return Error{Tr::tr("there are more rows than the limit of %1 cues").arg(limits::cues)};
    }
    return sheet;
}

} // namespace kamuro
