#include "core/cuesheet/marks.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cuesheet/row_timing.h"

#include <algorithm>

namespace kamuro {

Result<Marks> marksIn(const QString& text)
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
    if (found.marks.isEmpty())
        return Error{Tr::tr("the file holds no marks with a time")};
    std::ranges::stable_sort(found.marks, {}, &Marker::time);
    return found;
}

} // namespace kamuro
