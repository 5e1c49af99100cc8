#include "widgets/timeline/snapping.h"

namespace kamuro {

std::optional<double> snapTarget(double time, const Selection& selection, const TimelineLayout& layout,
                                 const CueSet& moving, MarkerId movingMarker)
{
    double reach = 7 / layout.pixelsPerSecond;
    std::optional<double> target;
    const auto offer = [&](double candidate) {
        if (std::abs(candidate - time) <= reach) {
            reach = std::abs(candidate - time);
            target = candidate;
        }
    };
    const std::optional<double> beat = selection.working().show().music.nearestBeat(time);
    const BeatGrid& beats = selection.working().schedule().beats();
    if (beat && layout.showsBeats(beats.secondsIn(TimeUnit::Beats, time))) {
        offer(*beat);
    } else if (beat) {
        for (const int bar : {0, 1})
            offer(toMilliseconds(beats.timeOf({beats.barAt(time).bar + bar, 0})));
    }
    for (const Song& song : selection.working().show().music.songs)
        std::ranges::for_each(song.hitsIn({time - reach, time + reach}), offer);
    for (const Marker& marker : selection.working().show().markers) {
        if (marker.id != movingMarker)
            offer(marker.time);
    }
    const Schedule& schedule = selection.working().schedule();
    for (auto scheduled = schedule.from(time - reach);
         scheduled != schedule.cues().end() && scheduled->time <= time + reach; ++scheduled) {
        if (!moving.contains(scheduled->cue))
            offer(scheduled->time);
    }
    if (const double grid = layout.tickSeconds() / layout.gridSteps(); !target && !beat)
        offer(toMilliseconds(std::round(time / grid) * grid));
    return target;
}

} // namespace kamuro
