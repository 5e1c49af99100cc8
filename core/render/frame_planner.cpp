#include "core/render/frame_planner.h"

#include "core/base/limits.h"
#include "core/sim/smoke.h"
#include <algorithm>

namespace kamuro {
namespace {

constexpr double sketchHalfLives = 2.5;
constexpr double sketchPathPoints = 4e6;
constexpr double sketchedPhotographShare = 0.15;
constexpr double lookAheadSeconds = 0.6;
/// Beyond these, only a share is drawn: things that can be told apart along the spark trails, bursts with
/// threads of smoke, and pieces with lasting ones.
constexpr double trailDetailInFull = 70'000;
constexpr double threadedBurstsInFull = 1.6;
constexpr double lastingPiecesInFull = 3.5;
/// The power of the load by which the sparks that are drawn grow beyond that.
constexpr double sparkGrowth = 0.04;
constexpr double photographedSparkGrowth = 0.6;
/// With more pieces than this in the air, the oldest are lost in the smoke of the others.
constexpr std::size_t mostSmoking = 900;

/// An overloaded show still previews, without the shots that take it past a limit.
std::vector<Piece> piecesToDraw(const Schedule& schedule, double since, double time, double pathPoints)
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
    return piecesOf(shots, since, time);
}

/// Rises from 0 at an age of 0 and is back there at `seconds`, so that no share jumps as a piece comes or
/// goes.
double presenceAt(double age, double seconds)
{
    const double ramp = std::min(1.0, seconds / 3);
    return std::clamp(std::min(age, seconds - age) / ramp, 0.0, 1.0);
}

/// 1 up to a load of 1. Beyond that, what is drawn grows only by this power of the load.
double shareAt(double load, double growth)
{
    return std::pow(std::max(load, 1.0), growth - 1);
}

void thinOut(FramePlan& plan, bool isSketch)
{
    const double shutter = plan.view.exposure.shutter;
    double trailMetres = 0;
    double bursts = 0;
    for (const Piece& piece : plan.pieces) {
        const Extent& extent = piece.scheduled->extent;
        const double presence =
            piece.part == Part::Burst ? presenceAt(plan.time - piece.time, extent.shotSeconds + shutter) : 0;
        trailMetres += presence * extent.shotTrailMetres;
        bursts += presence * std::min(1.0, extent.stars / static_cast<double>(extent.tubes.size()) / 100);
    }
    double lasting = 0;
    for (const Piece& piece : plan.smoking) {
        const Extent& extent = piece.scheduled->extent;
        const double stars =
            piece.part == Part::Burst ? extent.stars / static_cast<double>(extent.tubes.size()) : 1;
        lasting += presenceAt(plan.time - piece.start(), Puff::seconds) * std::min(1.0, 0.1 + stars / 32);
    }
    plan.shedding.sparkShare = shareAt(trailMetres * plan.shedding.detail / trailDetailInFull,
                                       shutter > 0 ? photographedSparkGrowth : sparkGrowth);
    if (isSketch && shutter > 0)
        plan.shedding.sparkShare *= sketchedPhotographShare;
    plan.shedding.threadShare = shareAt(bursts / threadedBurstsInFull, 0);
    plan.shedding.lastingThreadShare = shareAt(lasting / lastingPiecesInFull, 0);
}

} // namespace

FramePlan FramePlanner::plan(const RenderSetup& setup, double time, std::optional<double> last, bool isSketch)
{
    if (setup.show != m_show)
        m_schedule.follow(*setup.show);
    m_show = setup.show;
    const ShowSettings& settings = m_show->settings;
    const Exposure exposure{static_cast<float>(settings.trail), static_cast<float>(setup.shutter)};
    // Below this size a picture has fewer pixels than the lens can tell apart.
    constexpr double smallestSharpSize = 0.6;
    // From closer than this, a trail is seen to be single sparks.
    constexpr double finestDetail = 14;
    const View view(setup.camera, exposure);
    FramePlan plan{
        .view = view,
        .shedding = {.detail = std::min(setup.camera.scale / std::max(view.lens.size, smallestSharpSize),
                                        finestDetail),
                     .exposure = exposure,
                     .air = airOf(settings),
                     .smoke = settings.smoke},
        .since = last.value_or(time - (isSketch ? sketchHalfLives : trailHalfLives) * settings.trail),
        .time = time,
        .kept = last ? std::exp2((*last - time) / settings.trail) : 0};
    double pathPoints = isSketch ? sketchPathPoints : limits::pathPoints;
    if (setup.shutter > 0) {
        plan.since = time - setup.shutter;
        // The limit is for one moment, and a photograph holds many.
        pathPoints *= isSketch ? 1 : 1 + setup.shutter;
    }
    plan.pieces =
        piecesToDraw(m_schedule, std::min(plan.since, time - shownLife(0, exposure)), time, pathPoints);
    if (settings.smoke > 0) {
        const double from = time - setup.shutter - Puff::seconds;
        plan.smoking = piecesOf(m_schedule.during(from, time), from, time);
    }
    if (plan.smoking.size() > mostSmoking) {
        std::ranges::stable_sort(plan.smoking, std::greater(), &Piece::start);
        plan.smoking.resize(mostSmoking);
    }
    thinOut(plan, isSketch);
    if (!setup.thins)
        plan.shedding.sparkShare = 1;
    return plan;
}

void FramePlanner::lookAhead(double time, WorkerPool& workers, const Progress& progress)
{
    m_flights.prepare(piecesToDraw(m_schedule, time, time + lookAheadSeconds, limits::pathPoints), workers,
                      progress);
}

} // namespace kamuro
