#include "widgets/timeline/timeline_spot.h"

#include "core/base/tr.h"
#include "core/model/shown_name.h"
#include "core/model/time_text.h"
#include "widgets/timeline/cue_bars.h"
#include "widgets/timeline/timeline_painter.h"

#include <QDir>

#include <ranges>

namespace kamuro {

TimelineSpot spotAt(QPointF point, const Workbench& bench, const TimelineLayout& layout,
                    const QFontMetrics& metrics)
{
    const auto isAt = [&](double time) { return std::abs(layout.xOf(time) - point.x()) <= 5; };
    const bool onNames = point.x() < TimelineLayout::namesWidth;
    if (point.y() >= layout.lanesTop()) {
        if (onNames)
            return layout.lanes[layout.laneAt(point.y())];
        const std::optional<CueBar> bar = barAt(cueBarsOf(bench.schedule(), layout), point);
        return bar ? TimelineSpot(*bar->scheduled) : spot::Space{};
    }
    if (point.y() >= layout.cameraTop()) {
        const ShowSettings& settings = bench.show().settings;
        if (onNames || settings.cameraMode() != CameraMode::Keys)
            return spot::CameraTrack{};
        const CameraKey key = std::ranges::min(settings.camera.keys, {}, [&](const CameraKey& each) {
            return std::abs(layout.xOf(each.time) - point.x());
        });
        return isAt(key.time) ? TimelineSpot(key) : spot::CameraTrack{};
    }
    if (point.y() >= TimelineLayout::rulerHeight) {
        using enum TimelineDrags::Edge;
        const Range span = bench.show().music.span();
        return onNames ? TimelineSpot(spot::MusicName{})
                       : spot::MusicClip{isAt(span.min)   ? Start
                                         : isAt(span.max) ? End
                                                          : Whole};
    }
    if (onNames)
        return spot::Nothing{};
    if (point.y() < TimelineLayout::timesHeight)
        return spot::Ruler{};
    for (const Marker& marker : bench.show().markers | std::views::reverse) {
        if (flagOf(marker, layout, metrics).adjusted(-3, 0, 0, 1).contains(point))
            return marker;
    }
    if (const std::optional<Range> range = bench.range(); range && (isAt(range->min) || isAt(range->max)))
        return spot::RangeEdge{isAt(range->max) ? range->min : range->max};
    const double end = bench.schedule().duration();
    return end > 0 && isAt(end - 3 / layout.pixelsPerSecond) ? TimelineSpot(spot::ShowEnd{}) : spot::Ruler{};
}

QString tipFor(const TimelineSpot& spot, const Show& show)
{
    return std::visit(
        Visitor{
            [&](const ScheduledCue& scheduled) {
                const Position* position = show.position(scheduled.position);
                return shownName(scheduled.preset->name) + u'\n' + timeText(scheduled.time, 2) +
                       (position != nullptr ? " · " + shownName(position->name) : QString());
            },
            [](const Marker& marker) {
                return Tr::tr("%1 at %2\nDrag to move it, double-click to rename it")
                    .arg(shownName(marker.name), timeText(marker.time, 2));
            },
            [](const CameraKey& key) {
                return (key.cut ? Tr::tr("A cut at %1\nDrag to move it, double-click to edit it")
                                : Tr::tr("A camera key at %1\nDrag to move it, double-click to edit it"))
                    .arg(timeText(key.time, 2));
            },
            [](const Lane& lane) { return lane.name; },
            [](spot::Ruler) { return Tr::tr("Drag to move the playhead. Shift+drag marks a range"); },
            [](spot::ShowEnd) {
                return Tr::tr(
                    "The end of the show. Drag it; double-click to let it follow the cues and the music");
            },
            [&](spot::MusicName) { return QDir::toNativeSeparators(show.music.file); },
            [](spot::MusicClip) { return Tr::tr("Drag an end of the music to trim it; Ctrl+drag moves it"); },
            [](const auto&) { return QString(); }},
        spot);
}

} // namespace kamuro
