#include "core/export/export_request.h"

#include "core/schedule/framing.h"
#include "core/schedule/schedule.h"

namespace kamuro {

namespace {

constexpr QSize usualCell{256, 256};

FrameTimes timesFor(const Show& show, const ExportRequest& request)
{
    const ExportFormat& format = exportFormat(request.format);
    if (format.layout == ExportLayout::Still)
        return {request.from.value_or(0)};
    const Schedule schedule(show);
    FrameTimes times{request.from.value_or(request.withLift ? schedule.start() : 0),
                     request.to.value_or(schedule.duration()),
                     request.rate.value_or(format.usualRate.value_or(usualExportRate))};
    if (format.layout != ExportLayout::SpriteSheet)
        return times;
    const int cells = request.grid.width() * request.grid.height();
    if (!request.rate && times.to > times.from)
        times.rate = cells / (times.to - times.from);
    else if (!request.to)
        times.to = std::min(times.to, times.at(cells));
    return times;
}

/// Sets a loop for which no times were given to the part of its preset that burns steadily. It fails for a
/// preset that has none.
Result<ExportPlan> withLoopTimes(ExportPlan plan)
{
    constexpr double longestLoop = 2;
    if (!plan.loops || !plan.timesAreAutomatic || !plan.isSolo)
        return plan;
    const ResolvedPreset& preset = *plan.soundSetup.show->presets.first();
    // It is steady from when its first stars and sparks burn out until it stops emitting.
    const Layer& layer = *std::ranges::max_element(
        preset.layers, {}, [](const Layer& other) { return other.emission.duration; });
    const double duration = layer.emission.duration;
    const double settling = std::min(*layer.burn + layer.sparks.afterglow(), duration / 2);
    if (duration <= 1 || preset.cake.isCake())
        return Error{
            Tr::tr("“%1” does not burn steadily, as a fountain does, so it cannot loop.").arg(preset.name)};
    // The dissolve needs another half of the loop's length.
    const double seconds = std::min(longestLoop, (duration - settling) / 1.5);
    const double from = layer.emission.delay + settling;
    const double rate = plan.layout() == ExportLayout::SpriteSheet
                            ? plan.grid.width() * plan.grid.height() / seconds
                            : plan.times.rate;
    plan.times = {from, from + seconds, rate};
    plan.timesAreAutomatic = false;
    return plan;
}

} // namespace

Show soloExport(const Show& solo, bool withLift, bool withSmoke)
{
    Show show = solo;
    show.settings.smoke = withSmoke ? 1 : 0;
    if (withLift) {
        show.settings.framing = fittedFraming(show);
    } else {
        Preset bare = *show.presets.first();
        bare.tail.type = SparkType::None;
        show.presets = {resolveDefaults(bare)};
    }
    return show;
}

Vec3 pivotOf(const Show& show)
{
    if (show.cues.size() != 1 || !show.fires(show.cues[0]) || show.cues[0].isBlock() ||
        show.presets.first()->cake.isCake())
        return {show.settings.framing.x, 0, 0};
    const ScheduledCue scheduled = firstCueOf(show);
    return scheduled.origin + ascentOf(scheduled.launch).burst.place;
}

Result<ExportPlan> planExport(SoundSetup sound, const ExportRequest& request)
{
    const ShowRef show = sound.show;
    ExportPlan plan{.soundSetup = std::move(sound),
                    .format = request.format,
                    .size = request.size,
                    .times = timesFor(*show, request),
                    .transparent = request.transparent,
                    .grid = request.grid,
                    .pivot = pivotOf(*show),
                    .shutter = request.shutter,
                    .isSolo = request.isSolo,
                    .loops = request.loops,
                    .quality = request.quality,
                    .megabytes = request.megabytes};
    const bool isSheet = plan.layout() == ExportLayout::SpriteSheet;
    if (plan.size.isEmpty())
        plan.size = isSheet ? usualCell : sizeFor(show->settings.aspect, plan.formatInfo().usualHeight);
    plan.timesAreAutomatic = !request.from && !request.to && !(isSheet && request.rate);
    Result<ExportPlan> timed = withLoopTimes(plan);
    if (const Result<> result = timed ? checkPlan(*timed) : success(); !result)
        return result.error();
    return timed;
}

} // namespace kamuro
