#include "widgets/timeline/timeline_layout.h"

#include "core/model/tr.h"

#include <algorithm>

namespace kamuro {

void TimelineLayout::setTracks(const Show& show)
{
    QList<Position> positions = show.positions;
    if (positions.isEmpty() || std::ranges::count(show.cues, PositionId{}, &Cue::position) > 0)
        positions.append({.id = {}, .name = Tr::tr("Origin")});
    std::ranges::stable_sort(positions, {}, &Position::x);
    tracks.clear();
    trackOf.clear();
    for (const Position& position : std::as_const(positions)) {
        trackOf.insert(position.id, static_cast<int>(tracks.size()));
        tracks.append({position.id, position.name});
    }
}

int TimelineLayout::trackAt(double y) const
{
    return std::clamp(static_cast<int>(std::floor((y - topOf(0)) / trackHeight)), 0,
                      static_cast<int>(tracks.size()) - 1);
}

QRectF TimelineLayout::barOf(const Shot& shot) const
{
    return {xOf(shot.time), topOf(trackOf.value(shot.position)) + 4.0,
            std::max(8.0, shot.extent.burn * pixelsPerSecond), trackHeight - 8.0};
}

const Shot* TimelineLayout::shotAt(const Schedule& schedule, QPointF point) const
{
    double reach = 7;
    const Shot* onBreak = nullptr;
    const Shot* onBar = nullptr;
    for (const Shot* shot : schedule.during(timeAt(point.x() - reach), timeAt(point.x() + reach))) {
        const QRectF bar = barOf(*shot).adjusted(0, -3, 0, 3);
        if (point.y() < bar.top() || point.y() > bar.bottom())
            continue;
        if (const double distance = std::abs(point.x() - bar.left()); distance <= reach) {
            onBreak = shot;
            reach = distance;
        } else if (bar.contains(point)) {
            onBar = shot;
        }
    }
    return onBreak != nullptr ? onBreak : onBar;
}

} // namespace kamuro
