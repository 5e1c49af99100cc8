#include "core/render/frame_planner.h"

#include "core/base/limits.h"
#include "core/render/light/level_of_detail.h"
#include "core/render/scenery/worlds.h"
#include "core/sim/smoke/smoke.h"
#include <algorithm>

namespace kamuro {
namespace {

constexpr double sketchHalfLives = 2.5;
constexpr double sketchPathPoints = 4e6;
constexpr double lookAheadSeconds = 0.6;
/// Beyond this many shot parts, the smoke of the oldest is dropped: the rest would hide it.
constexpr std::size_t mostSmoking = 4000;

/// An overloaded show still previews, without the shots that take it past a limit.
std::vector<ShotPart> shotPartsToDraw(const Schedule& schedule, double since, double time, double pathPoints)
{
    std::vector<const ScheduledCue*> shots = schedule.during(since, time);
    double starsLeft = limits::starsAlive;
    std::erase_if(shots, [&](const ScheduledCue* scheduled) {
        const bool burns = scheduled->time <= time && time < scheduled->time + scheduled->extent.burn;
        const double stars = burns ? scheduled->extent.starsAlive : 0;
        if (stars > starsLeft || scheduled->extent.pathPoints > pathPoints)
            return true;
        starsLeft -= stars;
        pathPoints -= scheduled->extent.pathPoints;
        return false;
    });
    return shotPartsOf(shots, since, time);
}

} // namespace

void FramePlanner::follow(const RenderSetup& setup)
{
    if (setup.show != m_setup.show) {
        m_schedule.follow(*setup.show);
        m_solids.clear();
        for (const Structure& structure : setup.show->structures)
            m_solids.push_back(solidsOf(structure));
    }
    if (setup.show != m_setup.show || setup.size != m_setup.size || setup.viewpoint != m_setup.viewpoint)
        m_cameraPath.follow(m_schedule, setup.size, setup.viewpoint);
    m_setup = setup;
}

View FramePlanner::viewAt(double time, Exposure exposure)
{
    View view(m_cameraPath.cameraAt(time), exposure);
    view.obstacles = obstaclesOf(m_solids, view.camera);
    return view;
}

std::vector<ViewSpan> FramePlanner::spansOf(const FramePlan& plan)
{
    // The spans do not depend on the frames, so every frame rate gives the same picture.
    constexpr double spansASecond = 16;
    // At the exact time of a cut, the pose is already the one after the cut.
    constexpr double moment = 1e-6;
    // The camera does not move during a long exposure.
    if (!m_cameraPath.moves() || plan.view.exposure.shutter > 0)
        return {{{-HUGE_VAL, HUGE_VAL}, plan.view}};

    std::vector<ViewSpan> spans;
    for (auto step = static_cast<qint64>(std::floor(plan.since * spansASecond));
         static_cast<double>(step) < plan.time * spansASecond; ++step) {
        Range seconds{static_cast<double>(step) / spansASecond, static_cast<double>(step + 1) / spansASecond};
        const double cutToCome = m_cameraPath.lastCut(std::nextafter(plan.time, HUGE_VAL), seconds.max);
        seconds.min =
            std::max(seconds.min, m_cameraPath.lastCut(seconds.min, std::min(plan.time, seconds.max)));
        if (cutToCome > plan.time)
            seconds.max = cutToCome;
        if (seconds.max > seconds.min)
            spans.push_back({seconds, viewAt(seconds.min, plan.view.exposure),
                             m_cameraPath.cameraAt(std::max(seconds.min, seconds.max - moment))});
    }
    return spans;
}

FramePlan FramePlanner::plan(const RenderSetup& setup, double time, std::optional<double> last, bool isSketch)
{
    follow(setup);
    const ShowSettings& settings = setup.show->settings;
    const Exposure exposure{static_cast<float>(settings.trail), static_cast<float>(setup.shutter)};
    // Below this size, the pixels limit the detail and not the lens.
    constexpr double smallestSharpSize = 0.6;
    // Pixels a metre. Beyond this, a trail resolves into single sparks.
    constexpr double finestDetail = 14;
    const View view = viewAt(time, exposure);
    FramePlan plan{
        .view = view,
        .lod = {.detail =
                    std::min(view.camera.scale / std::max(view.lens.size, smallestSharpSize), finestDetail),
                .lensSigma = view.lens.sigma,
                .exposure = exposure,
                .air = airOf(settings)},
        .breeze = breezeOf(settings),
        .smoke = settings.smoke,
        .middle = {settings.framing.x, settings.framing.y, 0},

        .since = last.value_or(time - (isSketch ? sketchHalfLives : trailHalfLives) * settings.trail),
        .time = time,
        .kept = last ? std::exp2((*last - time) / settings.trail) : 0};
    if (const double cut = m_cameraPath.lastCut(plan.since, time); cut > plan.since) {
        plan.since = cut;
        plan.kept = 0;
    }
    double pathPoints = isSketch ? sketchPathPoints : limits::pathPoints;
    if (setup.shutter > 0) {
        plan.since = time - setup.shutter;
        // The limit is for one instant, but a long exposure covers an interval.
        pathPoints *= isSketch ? 1 : 1 + setup.shutter;
    }
    plan.spans = spansOf(plan);
    plan.shotParts =
        shotPartsToDraw(m_schedule, std::min(plan.since, time - shownLife(0, exposure)), time, pathPoints);
    if (settings.smoke > 0) {
        const double from = time - setup.shutter - smokeSeconds;
        plan.smoking = shotPartsOf(m_schedule.during(from, time), from, time);
    }
    if (plan.smoking.size() > mostSmoking) {
        std::ranges::stable_sort(plan.smoking, std::greater(), &ShotPart::start);
        plan.smoking.resize(mostSmoking);
    }
    chooseLevelOfDetail(plan, setup.quality, isSketch);
    return plan;
}

std::vector<ShotPart> FramePlanner::upcomingAt(double time) const
{
    std::vector<ShotPart> shotParts =
        shotPartsToDraw(m_schedule, time, time + lookAheadSeconds, limits::pathPoints);
    std::erase_if(shotParts, [time](const ShotPart& shotPart) { return shotPart.start() <= time; });
    std::ranges::sort(shotParts, {}, &ShotPart::start);
    return shotParts;
}

} // namespace kamuro
