#include "core/cuesheet/marks.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cuesheet/marker_lists.h"
#include "core/cuesheet/row_timing.h"
#include "core/model/time_text.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Lines of a start in seconds, with or without an end and a text after tabs. As a cue sheet they would be in
/// doubt where the texts are numbers or missing, as those of beats are. Empty if any line is something else.
QList<Marker> plainLabelsIn(const QString& text)
{
    QList<Marker> marks;
    for (const QString& line : QString(text).replace(u'\r', u'\n').split(u'\n')) {
        const QStringList cells = line.trimmed().split(u'\t');
        if (cells.first().isEmpty() || holdsFrequencies(cells))
            continue;
        const std::optional<double> start = numberIn(cells.first());
        if (!start || *start < 0 || *start > limits::showSeconds || (cells.size() > 1 && !numberIn(cells[1])))
            return {};
        marks.append({.name = cells.mid(2).join(u' ').simplified().left(limits::nameLength),
                      .time = toMilliseconds(*start)});
    }
    return marks;
}

Result<Marks> marksOfSheet(const QString& text)
{
    const Result<CueSheet> sheet = sheetOf(text);
    if (!sheet)
        return sheet.error();
    const Result<SheetTimes> times = SheetTimes::of(*sheet, {});
    if (!times)
        return times.error();
    CellReader cells(*sheet, *times);
    Marks found;
    for (const CueSheet::Row& row : sheet->rows) {
        cells.moveTo(row);
        if (const std::optional<RowTiming> timing = timingOf(cells, false))
            found.marks.append({.name = cells.text(Column::Effect).simplified().left(limits::nameLength),
                                .time = toMilliseconds(timing->seen ? *timing->seen : *timing->ignition)});
    }
    found.warnings = times->guesses() + sheet->problems + cells.warnings();
    return found.marks.isEmpty() ? Result<Marks>(Error{Tr::tr("the file holds no marks with a time")})
                                 : found;
}

} // namespace

Result<Marks> marksIn(const QString& text)
{
    const QList<Marker> labels = plainLabelsIn(text);
    Result<Marks> found = labels.isEmpty() ? marksOfSheet(text) : Marks{labels, {}};
    if (found)
        std::ranges::stable_sort(found->marks, {}, &Marker::time);
    return found;
}

} // namespace kamuro
