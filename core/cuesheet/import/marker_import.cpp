#include "core/cuesheet/import/marker_import.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cuesheet/import/row_timing.h"
#include "core/cuesheet/import/written_time.h"
#include "core/cuesheet/table/marker_lists.h"
#include "core/text/time_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace kamuro {
namespace {

/// Reads seconds, m:ss or h:mm:ss. Times with frames need a rate, and are left to the cue sheet reader.
std::optional<double> plainTimeIn(const QString& text)
{
    const std::optional<WrittenTime> time = writtenTimeIn(text);
    if (!time || time->isOfDay || time->isNegative || time->frames > 0 ||
        time->isTimecode(SheetUnit::Seconds))
        return {};
    const std::optional<double> seconds = time->seconds(SheetUnit::Seconds, 1);
    return seconds <= limits::showSeconds ? seconds : std::nullopt;
}

Marker markOf(const QString& name, double seconds)
{
    return {.name = name.simplified().left(limits::nameLength), .time = toMilliseconds(seconds)};
}

/// SubRip and WebVTT.
QList<Marker> subtitlesIn(const QString& text)
{
    static const QRegularExpression entry(QStringLiteral(R"((?m)^([\d:.,]+) *-->.*\n?((?:.+\n?){0,9}))"));
    static const QRegularExpression markup(QStringLiteral(R"(</?[a-z][^<>]*>)"));
    QList<Marker> markers;
    for (const QRegularExpressionMatch& match : entry.globalMatch(text)) {
        if (const std::optional<double> start = plainTimeIn(match.captured(1)))
            markers.append(markOf(match.captured(2).remove(markup), *start));
    }
    return markers;
}

/// Reads lines of a start time with an optional end and text. The cue sheet reader would find them ambiguous
/// where the texts are numbers or missing, as in a list of beats. Empty if any line is something else.
QList<Marker> plainLabelsIn(const QString& text)
{
    static const QRegularExpression label(
        QStringLiteral(R"(^[\[(]?([\d:.,]*\d)(?:[\])]|\s|$)[\s–—-]*(([\d:.,]*\d(?=\s|$))?(.*))$)"));
    QList<Marker> withEnds;
    QList<Marker> withoutEnds;
    bool haveEnds = true;
    for (const QString& line : text.split(u'\n')) {
        const QString content = line.trimmed();
        if (content.isEmpty() || holdsFrequencies(content.split(u'\t')))
            continue;
        const QRegularExpressionMatch match = label.match(content);
        const std::optional<double> start = plainTimeIn(match.captured(1));
        if (!start)
            return {};
        // The second number may count beats instead of being an end. It is then whole, and on some line less
        // than the start.
        const QString second = match.captured(3);
        haveEnds = haveEnds && plainTimeIn(second) >= start &&
                   (second.toInt() == 0 || match.captured(1).toInt() > 0);
        withEnds.append(markOf(match.captured(4), *start));
        withoutEnds.append(markOf(match.captured(2), *start));
    }
    return haveEnds ? withEnds : withoutEnds;
}

Result<ImportedMarkers> markersOfSheet(const QString& text, std::optional<double> frameRate)
{
    const Result<CueSheet> sheet = sheetOf(text);
    if (!sheet)
        return sheet.error();
    const Result<SheetTimes> times = SheetTimes::of(*sheet, {.frameRate = frameRate});
    if (!times)
        return times.error();
    CellReader cells(*sheet, *times);
    ImportedMarkers found{.needsFrameRate = times->guessesFrameRate()};
    for (const CueSheet::Row& row : sheet->rows) {
        cells.moveTo(row);
        const QString name = cells.text(Column::Effect);
        if (const std::optional<RowTiming> timing = timingOf(cells, false))
            found.markers.append(markOf(name.isEmpty() ? cells.text(Column::OtherEffect) : name,
                                        timing->seen ? *timing->seen : *timing->ignition));
    }
    found.warnings = times->guesses() + sheet->problems + cells.warnings();
    return found.markers.isEmpty()
               ? Result<ImportedMarkers>(Error{Tr::tr("the file holds no marks with a time")})
               : found;
}

} // namespace

Result<ImportedMarkers> markersIn(const QString& text, std::optional<double> frameRate)
{
    const QString lines = QString(text).replace("\r\n", "\n").replace(u'\r', u'\n');
    QList<Marker> labels = subtitlesIn(lines);
    if (labels.isEmpty())
        labels = plainLabelsIn(lines);
    Result<ImportedMarkers> found =
        labels.isEmpty() ? markersOfSheet(text, frameRate) : ImportedMarkers{labels, {}};
    if (found)
        std::ranges::stable_sort(found->markers, {}, &Marker::time);
    return found;
}

} // namespace kamuro
