#include "core/render/look/spark_streams.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr double emberFlux = 0.5;
constexpr double embersInDetail = 1.7;
constexpr double emberSpread = 0.26;
constexpr double emberClumping = 0.35;
constexpr double glintFlux = 0.1;
constexpr double glitterFlux = 0.42;
constexpr double glintsInMetre = 0.8;
constexpr double sparkOnset = 0.03;
constexpr double sparkDamping = 3.8;
constexpr double emberFall = 1.3;
constexpr double glintFall = 2.2;
constexpr double threadFlux = 0.11;
constexpr double threadsInDetail = 0.8;
constexpr double threadTurbulence = 0.1;
constexpr double lastingThreadFlux = 0.15;
constexpr double beadsInMetre = 1.3;
constexpr double beadSwelling = 0.18;
constexpr double lastingThreadSpread = 0.25;
constexpr double threadSeconds = 3.2;
constexpr double threadFadeSeconds = 0.7;

/// The wind smears threads out of a long exposure.
double threadsShownIn(const Exposure& exposure)
{
    constexpr double longestShutter = 1.5;
    return std::max(0.0, 1 - exposure.shutter / longestShutter);
}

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
    embers.shortest = 0.65;
    // A heavy trail is a wide one.
    embers.spread *= emberSpread * std::pow(look.amount, 0.65);
    embers.drift.y = -emberFall;
    embers.driftSpread = 0.15;
    embers.inequality = 0.06;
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
    const double shown = shedding.threadShare * std::clamp(secondsLeft / threadFadeSeconds, 0.0, 1.0) *
                         threadsShownIn(shedding.exposure);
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
            .clumping = 0.45,
            .turbulence = threadTurbulence};
}

Stream lastingThreadOf(const StarLook& look, const Shedding& shedding)
{
    Stream thread = threadOf(look, threadFadeSeconds, shedding);
    thread.perMetre = beadsInMetre;
    thread.starShare = shedding.lastingThreadShare;
    thread.swelling = beadSwelling;
    thread.flux = lastingThreadFlux * look.smoke * shedding.smoke * threadsShownIn(shedding.exposure);
    thread.life = lastingThreadSeconds;
    thread.onset = 2;
    thread.spread = lastingThreadSpread;
    thread.damping = 0.25;
    thread.inequality = 0;
    return thread;
}

} // namespace kamuro
