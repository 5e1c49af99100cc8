#include "core/render/light/level_of_detail.h"

#include "core/model/preset/caliber.h"
#include "core/sim/smoke/smoke.h"
#include "core/sim/smoke/smoke_blob-inl.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr double sketchedPhotographShare = 0.15;
/// Over budget, the number of sparks drawn still grows, as the load to this power.
constexpr double sparkGrowth = 0.04;
constexpr double photographedSparkGrowth = 0.6;
/// A puff costs as much to draw as this many metres of smoke thread.
constexpr double puffMetres = 110;
/// More would not fit the memory, in any quality.
constexpr double mostSmokeMetres = 600'000;

/// Rises from 0 at an age of 0 and is back there at `seconds`.
double presenceAt(double age, double seconds)
{
    const double ramp = std::min(1.0, seconds / 3);
    return std::clamp(std::min(age, seconds - age) / ramp, 0.0, 1.0);
}

/// 1 for a shot part that may be in the picture, falling to 0 for one that is well outside.
double visibilityOf(const ShotPart& shotPart, const Camera& camera)
{
    const double reach = typicalShell(shotPart.scheduled->preset->caliber).diameter;
    // Along the tube, which is near enough, and takes no flight.
    const Launch& launch = shotPart.launch;
    const Vec3 along = launch.lift.hasFlight() ? launch.direction() : Vec3{0, 1, 0};
    const Vec3 place =
        shotPart.scheduled->origin + along * (launch.lift.hasHeight() ? launch.height / along.y : 0);
    const double depth = std::max(camera.depthOf(place), 0.0);
    const Vec3 seen = camera.homogeneous(place - camera.eye);
    const double outside = std::max({-seen.x, seen.x - camera.size.width() * depth, -seen.y,
                                     seen.y - camera.size.height() * depth, -seen.z * camera.focal}) /
                           camera.focal;
    return std::clamp(2 - outside / reach, 0.0, 1.0);
}

} // namespace

void chooseLevelOfDetail(FramePlan& plan, const RenderQuality& quality, bool isSketch)
{
    const double shutter = plan.view.exposure.shutter;
    double trailMetres = 0;
    for (const ShotPart& shotPart : plan.shotParts) {
        const Extent& extent = shotPart.scheduled->extent;
        if (shotPart.part == Part::Burst)
            trailMetres += presenceAt(plan.time - shotPart.time, extent.shotSeconds + shutter) *
                           extent.shotTrailMetres * visibilityOf(shotPart, plan.view.camera);
    }
    const double load = std::max(1.0, trailMetres * plan.lod.detail / quality.sparkDetail);
    plan.lod.sparkShare =
        quality.sparkFraction * std::pow(load, (shutter > 0 ? photographedSparkGrowth : sparkGrowth) - 1);
    if (isSketch && shutter > 0)
        plan.lod.sparkShare *= sketchedPhotographShare;

    plan.lod.firePoints = quality.firePoints * plan.lod.sparkShare;

    double smokeMetres = 0;
    double allSmokeMetres = 0;
    for (const ShotPart& shotPart : plan.smoking) {
        const Extent& extent = shotPart.scheduled->extent;
        const double age = std::max(0.0, plan.time - shotPart.start());
        const double threads =
            shotPart.part == Part::Burst
                ? std::min<double>(mostThreads, extent.stars / static_cast<double>(extent.tubes.size()))
                : 1;
        const double metres = threads * typicalShell(shotPart.scheduled->preset->caliber).diameter / 2 /
                              HWY_NAMESPACE::beadStrideAt(age) / HWY_NAMESPACE::threadStrideAt(age);
        const double present = presenceAt(age, smokeSeconds) * (metres + puffMetres);
        smokeMetres += present * visibilityOf(shotPart, plan.view.camera);
        allSmokeMetres += present;
    }
    plan.smokeStride =
        std::sqrt(std::max({1.0, smokeMetres / quality.smokeMetres, allSmokeMetres / mostSmokeMetres}));
    // Wider beads leave fewer gaps, so the same smoke would cover more.
    plan.smoke *= std::pow(plan.smokeStride, -0.22);
}

} // namespace kamuro
