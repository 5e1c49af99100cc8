#include "core/cuesheet/import/row_timing.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <algorithm>

namespace kamuro {
namespace {

/// A shorter prefire is a delay before launch.
constexpr double leastLiftPrefire = 0.5;
constexpr double longestFuseDelay = 60;

} // namespace

std::optional<double> RowTiming::liftTime() const
{
    return prefire >= (seen ? liftTimes.min : leastLiftPrefire) ? prefire : std::nullopt;
}

StatedEffect RowTiming::stated() const
{
    StatedEffect effect{.liftTime = liftTime()};
    effect.hints.onGround = seen && ignition && *seen - *ignition < liftTimes.min;
    effect.hasNoFlight = isExact && effect.hints.onGround;
    if (lengthIsOfShots)
        effect.shotSpan = length;
    if (length > 0)
        effect.hints.seconds = length;
    effect.hints.secondsEndAtLaunch = lengthIsOfShots;
    return effect;
}

void RowTiming::schedule(Shot& shot, const ResolvedPreset& preset) const
{
    const bool isLift = preset.lift.hasFlight() && liftTime();
    // The prefire of a comet or a mine is the time that it takes to rise, after it has left.
    const bool isRise = !preset.lift.hasHeight() && !isSpray(preset) && prefire >= leastLiftPrefire;
    if (isLift)
        shot.liftTime = *prefire;
    if (const double before = delay.value_or(0) + (isLift || isRise ? 0 : prefire.value_or(0)); before > 0)
        shot.delay = before;
    std::optional<double> time = seen;
    if (seen && ignition && *seen >= *ignition) {
        if (isRise)
            time = toMicroseconds(std::max({*seen - *prefire, *ignition, 0.0}));
        const double flight = toMicroseconds(*time - *ignition);
        if (flight < *withDefaultsResolved(shot, preset).liftTime - 1e-6 && flight >= liftTimes.min)
            shot.liftTime = flight;
        shot.delay = std::clamp(toMicroseconds(flight - *withDefaultsResolved(shot, preset).liftTime), 0.0,
                                longestFuseDelay);
    }
    shot.time = time ? *time : toMicroseconds(*ignition - ignitionOf(shot, preset));
    shot.keepsIgnition = true;
}

std::optional<RowTiming> timingOf(CellReader& cells, bool isStep)
{
    // The first shells of a show are lit before its start.
    constexpr double earliestIgnition = -100;
    const CueSheet& sheet = cells.sheet();
    RowTiming timing{.seen = cells.seconds(Column::Time, {0, limits::showSeconds})};
    timing.ignition =
        isStep ? 0
               : cells.seconds(Column::Ignition, {timing.seen ? earliestIgnition : 0, limits::showSeconds});
    if (!timing.seen && !timing.ignition) {
        cells.warn(Tr::tr("the row has no time, so it is left out"));
        return {};
    }
    if (timing.seen && timing.ignition > timing.seen)
        cells.warn(Tr::tr("the ignition is later than the burst, so it is not used"));
    timing.delay = cells.seconds(Column::Delay, {0, longestFuseDelay - liftTimes.max});
    timing.prefire = cells.seconds(Column::Prefire, {0, liftTimes.max});
    // A marker's length may be that of a whole song.
    const double longest =
        sheet.dialect == CueSheet::Dialect::MarkerList ? limits::showSeconds : limits::cakeSeconds;
    timing.length = cells.seconds(Column::Duration, {0, longest});
    timing.isExact = sheet.dialect == CueSheet::Dialect::Kamuro;
    timing.lengthIsOfShots = timing.isExact;
    const double start = timing.seen ? *timing.seen : *timing.ignition;
    if (const std::optional<double> end = cells.seconds(Column::End, {start, start + longest}); end > start) {
        timing.length = toMicroseconds(*end - start);
        timing.lengthIsOfShots = timing.seen.has_value();
    }
    if (sheet.dialect == CueSheet::Dialect::MarkerList) {
        // Some editors give every marker the length of a frame.
        constexpr double shortestRange = 0.5;
        if (timing.length < shortestRange)
            timing.length.reset();
        timing.lengthIsOfShots = true;
    }
    return timing;
}

} // namespace kamuro
