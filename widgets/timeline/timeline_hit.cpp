#include "widgets/timeline/timeline_hit.h"

#include "core/base/tr.h"
#include "core/text/shown_name.h"
#include "core/text/time_text.h"
#include "widgets/timeline/block_bars.h"
#include "widgets/timeline/cue_bars.h"
#include "widgets/timeline/timeline_painter.h"

#include <QDir>

namespace kamuro {
namespace {

constexpr double edgeReach = 5;

/// Where two songs meet, the one under the pointer is chosen.
hit::MusicClip clipAt(double x, const Selection& selection, const TimelineLayout& layout)
{
    using enum TimelineDrags::Edge;
    hit::MusicClip found;
    std::pair best(HUGE_VAL, HUGE_VAL);
    const double time = layout.timeAt(x);
    for (const Song& song : selection.working().show().music.songs) {
        const Range span = song.span();
        const auto offer = [&](TimelineDrags::Edge edge, std::pair<double, double> rank) {
            if (rank < best) {
                best = rank;
                found = {song.id, edge, time, edgeReach / layout.pixelsPerSecond};
            }
        };
        for (const auto& [edge, at] : {std::pair(Start, span.min), std::pair(End, span.max)}) {
            if (const double away = std::abs(layout.xOf(at) - x); away <= edgeReach)
                offer(edge, {span.holds(time) ? 0 : 1, away});
        }
        if (span.holds(time))
            offer(Whole, {2, std::abs(time - (span.min + span.max) / 2)});
    }
    return found;
}

} // namespace

TimelineHit hitAt(QPointF point, const Selection& selection, const TimelineLayout& layout,
                  const QFontMetrics& metrics)
{
    const auto isAt = [&](double time) { return std::abs(layout.xOf(time) - point.x()) <= edgeReach; };
    const bool onNames = point.x() < TimelineLayout::namesWidth;
    if (layout.musicHeight > 0 && point.y() >= layout.cameraTop() - 3 && point.y() < layout.cameraTop() + 1)
        return hit::MusicLowerEdge{};
    if (point.y() >= layout.tracksTop()) {
        if (onNames)
            return layout.tracks[layout.trackAt(point.y())];
        const std::optional<CueBar> bar = barAt(cueBarsOf(selection.working().schedule(), layout), point);
        return bar ? TimelineHit(*bar->scheduled) : hit::Space{};
    }
    if (point.y() >= layout.blocksTop()) {
        const bool hasBars = !onNames && selection.working().openedBlock() == nullptr;
        for (const BlockBar& bar :
             hasBars ? blockBarsOf(selection.working().schedule(), layout) : std::vector<BlockBar>()) {
            if (bar.area.adjusted(-1, -1, 1, 1).contains(point))
                return selection.working().schedule().firstOf(bar.block);
        }
        return hit::BlockTrack{};
    }
    if (point.y() >= layout.titlesTop()) {
        for (const Title& title : selection.working().show().titles) {
            if (!onNames && layout.rectOf(title).adjusted(-1, -1, 1, 1).contains(point))
                return title;
        }
        return hit::BlockTrack{};
    }
    if (point.y() >= layout.cameraTop()) {
        const ShowSettings& settings = selection.working().show().settings;
        if (onNames || settings.cameraMode() != CameraMode::Keys)
            return hit::CameraTrack{};
        const CameraKey key = std::ranges::min(settings.camera.keys, {}, [&](const CameraKey& each) {
            return std::abs(layout.xOf(each.time) - point.x());
        });
        return isAt(key.time) ? TimelineHit(key) : hit::CameraTrack{};
    }
    if (point.y() >= TimelineLayout::rulerHeight)
        return onNames ? TimelineHit(hit::MusicName{}) : clipAt(point.x(), selection, layout);
    if (onNames)
        return hit::RulerUnit{};
    if (point.y() < TimelineLayout::timesHeight)
        return hit::Ruler{};
    // A flag ends where the next begins.
    const Marker* latest = nullptr;
    for (const Marker& marker : selection.working().show().markers) {
        if (flagOf(marker, layout, metrics).adjusted(-3, 0, 0, 1).contains(point) &&
            (latest == nullptr || marker.time >= latest->time))
            latest = &marker;
    }
    if (latest != nullptr)
        return *latest;
    if (const std::optional<Range> range = selection.range(); range && (isAt(range->min) || isAt(range->max)))
        return hit::RangeEdge{isAt(range->max) ? range->min : range->max};
    const double end = selection.working().schedule().duration();
    return end > 0 && isAt(end - 3 / layout.pixelsPerSecond) ? TimelineHit(hit::ShowEnd{}) : hit::Ruler{};
}

QString tipFor(const TimelineHit& hit, const Show& show)
{
    return std::visit(
        Visitor{
            [&](const ScheduledCue& scheduled) -> QString {
                if (const Cue& cue = *show.cues.find(scheduled.cue); cue.isBlock())
                    return Tr::tr("%1 at %2\nDrag to move it, double-click to edit its pattern")
                        .arg(shownName(show.pattern(cue.pattern())->name), momentText(cue.time()));
                const Position* position = show.position(scheduled.position);
                return shownName(scheduled.preset->name) + u'\n' + momentText(scheduled.time) +
                       (position != nullptr ? " · " + shownName(position->name) : QString()) +
                       (scheduled.isLitEarly() ? u'\n' + Tr::tr("It must be lit before the show starts")
                                               : QString()) +
                       u'\n' + Tr::tr("Double-click to edit its preset");
            },
            [](const Marker& marker) {
                return Tr::
                    tr("%1 at %2\nDrag to move it, Ctrl+drag to move its section, double-click to rename it")
                        .arg(shownName(marker.name), momentText(marker.time));
            },
            [](const CameraKey& key) {
                return (key.cut ? Tr::tr("A cut at %1\nDrag to move it")
                                : Tr::tr("A camera key at %1\nDrag to move it"))
                    .arg(momentText(key.time));
            },
            [](const Title& title) { return (title.text + u'\n' + Tr::tr("Drag to move it")).trimmed(); },
            [](const Track& track) { return track.name; },
            [](hit::Ruler) { return Tr::tr("Drag to move the playhead. Shift+drag marks a range"); },
            [](hit::ShowEnd) {
                return Tr::tr(
                    "The end of the show. Drag it; double-click to let it follow the cues and the music");
            },
            [](hit::MusicLowerEdge) { return Tr::tr("Drag to enlarge the waveform"); },
            [](hit::RulerUnit) { return Tr::tr("Click to count seconds, or bars and beats"); },
            [&](hit::MusicClip clip) {
                return !clip.song ? QString()
                                  : QDir::toNativeSeparators(show.music.song(clip.song)->file) + u'\n' +
                                        Tr::tr("Drag an end to trim it; Ctrl+drag moves it. Songs that "
                                               "overlap crossfade");
            },
            [](const auto&) { return QString(); }},
        hit);
}

} // namespace kamuro
