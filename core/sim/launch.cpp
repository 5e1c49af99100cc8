#include "core/sim/launch.h"

#include "core/base/limits.h"
#include "core/base/rng.h"

#include "core/sim/roughness.h"
#include <algorithm>

namespace kamuro {
namespace {

/// Negative, so that it differs from the RNG keys of a cake's tubes, which count up from 0.
constexpr int strayKey = -2;

/// A shell must rise, but anything else may be fired in any direction.
double possibleLean(double lean, const FiredAs& lift)
{
    return lift.hasFlight() ? std::clamp(lean, -limits::steepestAngle, limits::steepestAngle) : lean;
}

Stray strayOf(const Shot& shot, const ResolvedPreset& preset, double roughness)
{
    const Rng rng = Rng(shot.seed)[strayKey];
    const bool hasFigure =
        std::ranges::any_of(preset.layers, [](const Layer& layer) { return layer.shape.isFigure(); });
    if (hasFigure || !preset.lift.hasTube() || preset.cake.isCake())
        return {};
    if (!preset.lift.hasFlight())
        return Stray::ofGroundEffect(roughness, rng);
    if (!shot.height.automatic)
        return {};
    Stray stray = Stray::ofShell(roughness, rng);
    if (!preset.lift.height.automatic)
        stray.height = 1;
    return stray;
}

} // namespace

Launch launchOf(const Shot& shot, const ResolvedPreset& preset, double wind, double roughness,
                double altitude)
{
    const Shot full = withDefaultsResolved(shot, preset, altitude);
    const Stray stray = strayOf(shot, preset, roughness);
    return {.angle = possibleLean(full.angle + stray.angle, preset.lift),
            .height = *full.height * stray.height,
            .liftTime = *full.liftTime,
            .wind = wind,
            .seed = full.seed,
            .lift = {preset.lift.type},
            .pitch = preset.lift.hasTube() ? possibleLean(full.pitch + stray.pitch, preset.lift) : 0,
            .roughness = roughness,
            .altitude = altitude};
}

Launch launchOfTube(Launch cue, const ResolvedPreset& preset, const Tube& tube, int index)
{
    if (!preset.cake.isCake())
        return cue;
    // No two tubes of a real cake are quite alike.
    const Rng rng = Rng(cue.seed)[index];
    const double spread = spreadOf(cue.roughness);
    Launch launch = cue;
    launch.angle = possibleLean(cue.angle + tube.angle + 1.5 * spread * rng[0].centred(), cue.lift);

    launch.height *= heightShareAt(launch.angle) / heightShareAt(cue.angle) *
                     (1 + tubeHeightSpread * spread * rng[1].centred());
    launch.seed = rng[2].seed();
    launch.effect = tube.effect;
    launch.beatPhase += tube.time / cue.beatSeconds;
    return launch;
}

Ascent ascentOf(const Launch& launch)
{
    if (!launch.lift.hasFlight())
        return {.burst = {{0, launch.lift.hasHeight() ? launch.height : tubeHeight, 0}, {}}};
    const Vec3 along = launch.direction();
    const double fall = earthGravity * launch.liftTime * launch.liftTime / 2;
    const double reach = std::max(launch.height, fall) / along.y;
    // Across the table of calibres, this drag has a shell break a little before its apex.
    Ascent ascent{.forces = {std::clamp(0.85 * (launch.height / fall - 1.05), 0.25, 1.35) / reach,
                             earthGravity,
                             {launch.wind, 0, 0}},
                  .start = {},
                  .burst = {}};

    const auto missAt = [&](double logSpeed) {
        ascent.start.velocity = along * std::exp(logSpeed);
        ascent.burst = flyTo(ascent.start, ascent.forces, launch.liftTime);
        return ascent.burst.place.y - launch.height;
    };
    // Height is nearly linear in the logarithm of the speed, which suits the secant method.
    double logSpeed = std::log(speedToCover(reach, ascent.forces.drag, launch.liftTime));
    double miss = missAt(logSpeed);
    double step = 0.3;
    for (int attempt = 0; attempt < 20 && std::abs(miss) > 0.005; ++attempt) {
        logSpeed += step;
        const double newMiss = missAt(logSpeed);
        if (newMiss == miss)
            break;
        step = std::clamp(-newMiss * step / (newMiss - miss), -1.0, 1.0);
        miss = newMiss;
    }
    return ascent;
}

Shot aimedAt(Shot shot, const ResolvedPreset& preset, double wind, Vec3 target, Lean lean)
{
    const bool isSideways = lean == Lean::Sideways;
    double& angle = isSideways ? shot.angle : shot.pitch;
    double Vec3::* const along = isSideways ? &Vec3::x : &Vec3::z;
    if (!preset.lift.hasHeight()) {
        const Range possible = isSideways ? cueAngles : cuePitches;
        angle =
            std::clamp(std::round(degrees(std::atan2(target.*along, target.y))), possible.min, possible.max) +
            0.0;
        return shot;
    }

    shot.height = std::clamp(std::round(target.y * 10) / 10, burstHeights.min, burstHeights.max);
    if (!preset.lift.hasFlight())
        return shot;
    Range angles{-limits::steepestAngle, limits::steepestAngle};
    while (angles.max - angles.min > 0.01) {
        angle = (angles.min + angles.max) / 2;
        if (ascentOf(launchOf(shot, preset, wind)).burst.place.*along < target.*along)
            angles.min = angle;
        else
            angles.max = angle;
    }
    angle = std::round(angle * 10) / 10 + 0.0;
    return shot;
}

} // namespace kamuro
