#include "core/render/look/spark_streams.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr double emberFlux = 0.8;
constexpr double embersInDetail = 1.3;
constexpr double emberSpread = 0.5;
constexpr double emberClumping = 0.35;
constexpr double glintFlux = 0.4;
constexpr double glitterFlux = 0.7;
constexpr double glintsInMetre = 0.8;
constexpr double sparkOnset = 0.03;
constexpr double sparkDamping = 3.8;
constexpr double emberFall = 1.3;
constexpr double glintFall = 2.2;
constexpr double threadFlux = 0.075;
constexpr double threadsInDetail = 0.8;
constexpr double threadSeconds = 3.2;
constexpr double threadFadeSeconds = 0.7;

Stream glowOf(const SparkLook& look, const Shedding& shedding)
{
    const Exposure& exposure = shedding.exposure;
    return {.life = shownLife(look.life, exposure),
            .onset = sparkOnset + (exposure.shutter > 0 ? 0 : exposure.halfLife),
            .spread = look.spread,
            .swirl = look.swirl,
            .damping = sparkDamping,
            .inertia = 1,
            .drift = shedding.air,
            .hot = look.hot,
            .warm = look.warm,
            .cold = look.cold,
            .tinted = look.tinted};
}

} // namespace

double shownLife(double life, const Exposure& exposure)
{
    constexpr double visibleHalfLives = 5;
    return exposure.shutter > 0 ? life : std::max(life, visibleHalfLives * exposure.halfLife);
}

Stream embersOf(const SparkLook& look, const Shedding& shedding)
{
    Stream embers = glowOf(look, shedding);
    embers.perMetre = look.amount * embersInDetail * shedding.detail * shedding.sparkShare;
    embers.flux = emberFlux * look.amount * look.brightness * (1 - 0.7 * look.glitter);
    embers.shortest = 0.55;
    // A heavy trail is a wide one.
    embers.spread *= emberSpread * std::pow(look.amount, 0.45);
    embers.drift.y = -emberFall;
    embers.driftSpread = 0.25;
    embers.inequality = 0.2;
    embers.clumping = emberClumping;
    return embers;
}

Stream glintsOf(const SparkLook& look, const Shedding& shedding)
{
    Stream glints = glowOf(look, shedding);
    glints.perMetre = look.amount * glintsInMetre * shedding.sparkShare;
    glints.flux = (glintFlux + glitterFlux * look.glitter) * look.amount * look.brightness;
    glints.shortest = 0.35;
    glints.spread *= std::pow(look.amount, 0.3);
    glints.drift.y = -glintFall;
    glints.driftSpread = 0.9;
    glints.inherited = 0.4;
    glints.inequality = 0.95;
    glints.clumping = 0.3;
    glints.glitter = look.glitter;
    glints.key = 100'000;
    return glints;
}

Stream threadOf(const StarLook& look, double secondsLeft, const Shedding& shedding)
{
    // The wind smears a thread out of a long exposure.
    constexpr double longestShutter = 1;
    const double shown = shedding.threadShare * std::clamp(secondsLeft / threadFadeSeconds, 0.0, 1.0) *
                         std::max(0.0, 1 - shedding.exposure.shutter / longestShutter);
    return {.perMetre = threadsInDetail * shedding.detail * shedding.threadShare,
            .flux = threadFlux * look.smoke * shedding.smoke * shown,
            .life = threadSeconds,
            .shortest = 0.8,
            .onset = 0.03,
            .spread = 0.35,
            .swirl = 0.1,
            .damping = 0.7,
            .drift = shedding.air,
            .inequality = 0.1,
            .clumping = 0.45};
}

} // namespace kamuro
