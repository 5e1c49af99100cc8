#include "widgets/timeline/ruler_painter.h"

#include "core/text/time_text.h"
#include "widgets/controls/theme.h"

#include <QPainter>

namespace kamuro {
namespace {

struct Tick {
    double time = 0;
    QString label; ///< Empty for a minor tick.
};

QList<Tick> secondTicks(const TimelineLayout& layout)
{
    const double step = layout.tickSeconds();
    const int parts = layout.gridSteps();
    QList<Tick> ticks;
    for (int tick = std::max(0, static_cast<int>(layout.timeAt(0) / step * parts));
         layout.xOf(tick * step / parts) < layout.size.width(); ++tick) {
        const double time = tick * step / parts;
        ticks.append({time, tick % parts == 0 ? timeText(time, step < 1 ? 1 : 0) : QString()});
    }
    return ticks;
}

QList<Tick> barTicks(const TimelineLayout& layout, const BeatGrid& grid)
{
    constexpr double labelWidth = 40;
    constexpr int smallTicks = 4;
    const Range visible{std::max(0.0, layout.timeAt(0)), layout.visibleTimes().max};
    const int first = grid.barAt(visible.min).bar;
    const int last = grid.barAt(visible.max).bar;
    const double barWidth = visible.length() * layout.pixelsPerSecond / (last - first + 1);
    int stride = 1;
    while (stride * barWidth < labelWidth && stride <= last - first)
        stride *= 2;

    QList<Tick> ticks;
    for (int bar = first; bar <= last; ++bar) {
        const double start = grid.timeOf({bar, 0});
        if ((bar - 1) % std::max(1, stride / smallTicks) == 0)
            ticks.append({start, (bar - 1) % stride == 0 && bar > 0 ? QString::number(bar) : QString()});
        const int beats = stride == 1 ? grid.beatsIn(bar) : 0;
        for (int beat = 1; beat < beats; ++beat) {
            const double time = grid.timeOf({bar, 1.0 * beat});
            ticks.append(
                {time, barWidth / beats > 1.5 * labelWidth && bar > 0 ? grid.textAt(time) : QString()});
        }
    }
    ticks.removeIf([](const Tick& tick) { return tick.time < 0; });
    return ticks;
}

} // namespace

void paintRuler(QPainter& painter, const TimelineLayout& layout, const Schedule& schedule)
{
    constexpr int height = TimelineLayout::rulerHeight;
    const bool withGrid = !schedule.show().music.hasBeats();
    painter.fillRect(0, 0, layout.size.width(), height, theme::panel);
    painter.setPen(theme::quiet);
    for (const Tick& tick : layout.countsBars ? barTicks(layout, schedule.beats()) : secondTicks(layout)) {
        const int x = qRound(layout.xOf(tick.time));
        const int top = tick.label.isEmpty() ? height - 4 : 3;
        painter.fillRect(x, top, 1, height - top, theme::faded(theme::quiet, 0.35));
        if (tick.label.isEmpty())
            continue;
        if (withGrid)
            painter.fillRect(x, height, 1, layout.size.height(), theme::faded(theme::line, 0.6));
        painter.drawText(QRect(x + 4, 0, 80, TimelineLayout::timesHeight), Qt::AlignVCenter, tick.label);
    }
}

} // namespace kamuro
