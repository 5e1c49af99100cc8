#include "core/render/camera/cuts.h"

#include "core/base/rng.h"
#include <algorithm>

namespace kamuro {
namespace {

constexpr double shortestTake = 3;
/// Trails linger for a moment after the last spark.
constexpr double shortestDark = 0.4;
constexpr double beforeTheLight = 0.05;
/// With music every slot has a bar, and cutting in every slot would be too frequent.
constexpr double chanceOnBars = 0.6;

/// A time just before the end of the longest dark interval.
std::optional<double> cutInTheDark(const Schedule& schedule, Range seconds)
{
    const double from = seconds.min - cutSlotSeconds;
    std::vector<const ScheduledCue*> shots = schedule.during(from, seconds.max);
    std::ranges::sort(shots, {}, &ScheduledCue::start);
    std::optional<double> cut;
    double longest = shortestDark;
    double litUntil = from;
    for (const ScheduledCue* scheduled : shots) {
        const double dark = scheduled->start() - litUntil;
        if (scheduled->start() >= seconds.min && dark > longest) {
            longest = dark;
            cut = toMilliseconds(scheduled->start() - beforeTheLight);
        }
        litUntil = std::max(litUntil, scheduled->end());
    }
    return cut;
}

/// The start of the bar that coincides with the most bursts.
std::optional<double> cutOnABar(const Schedule& schedule, Range seconds)
{
    constexpr Range withTheBar{-0.05, 0.6};
    std::optional<double> cut;
    std::ptrdiff_t most = 0;
    for (const Beat& beat : schedule.show().music.beatsIn(seconds)) {
        const std::ptrdiff_t bursts = std::distance(schedule.from(beat.time + withTheBar.min),
                                                    schedule.from(beat.time + withTheBar.max));
        if (beat.placeInBar == 0 && bursts > most) {
            most = bursts;
            cut = beat.time;
        }
    }
    return cut;
}

} // namespace

std::optional<double> cutIn(const Schedule& schedule, int slot)
{
    if (slot < 0)
        return {};
    const Range seconds{slot * cutSlotSeconds + shortestTake / 2,
                        (slot + 1) * cutSlotSeconds - shortestTake / 2};
    const std::optional<double> dark = cutInTheDark(schedule, seconds);
    return dark || Rng(slot).unit() > chanceOnBars ? dark : cutOnABar(schedule, seconds);
}

} // namespace kamuro
