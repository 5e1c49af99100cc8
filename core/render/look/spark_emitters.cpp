#include "core/render/look/spark_emitters.h"

#include "core/base/rng.h"
#include <algorithm>

namespace kamuro {
namespace {

// Fluxes are per metre of path at a spark amount of 1. Falls are in metres a second, and spreads are
// fractions of the preset's.
constexpr double emberFlux = 0.44;
constexpr double emberSpread = 0.3;
constexpr double emberClumping = 0.35;
constexpr double glintFlux = 0.18;
constexpr double glitterFlux = 0.42;
constexpr double glintsInMetre = 0.45;
constexpr double sparkOnset = 0.03;
constexpr double sparkDamping = 3.8;
constexpr double emberFall = 1.3;
constexpr double glintFall = 2.2;

SparkEmitter glowOf(const SparkLook& look, const Exposure& exposure, Vec3 air)
{
    return {.life = shownLife(look.life, exposure),
            .onset = sparkOnset + (exposure.shutter > 0 ? 0 : exposure.halfLife),
            .spread = look.spread,
            .swirl = look.swirl,
            .damping = sparkDamping,
            .drift = air,
            .unlikeness = look.unlikeness,
            .hot = look.hot,
            .warm = look.warm,
            .cold = look.cold,
            .tinted = look.tinted,
            .curve = look.curve.isEmpty() ? nullptr : &look.curve};
}

} // namespace

double shownLife(double life, const Exposure& exposure)
{
    constexpr double visibleHalfLives = 5;
    return exposure.shutter > 0 ? life : std::max(life, visibleHalfLives * exposure.halfLife);
}

SparkEmitter allEmbersOf(const SparkLook& look, const Exposure& exposure, Vec3 air)
{
    SparkEmitter embers = glowOf(look, exposure, air);
    embers.flux = emberFlux * look.amount * look.brightness * (1 - 0.9 * look.glitter);
    embers.shortest = 0.65;
    // A heavy trail is a wide one.
    embers.spread *= emberSpread * std::pow(look.amount, 0.65);
    embers.drift.y = -emberFall * look.fall;
    embers.driftSpread = 0.15 * look.fall * look.fall;
    embers.clumping = emberClumping;
    return embers;
}

SparkEmitter allGlintsOf(const SparkLook& look, const Exposure& exposure, Vec3 air)
{
    SparkEmitter glints = glowOf(look, exposure, air);
    glints.kind = SparkEmitter::Kind::Glints;
    glints.perMetre = look.amount * glintsInMetre * (1 + 1.5 * look.glitter);
    glints.flux = (glintFlux + glitterFlux * look.glitter) * look.amount * look.brightness;
    glints.lag = std::min(0.06, 0.55 * exposure.halfLife);
    glints.shortest = 0.35;
    glints.spread *= std::pow(look.amount, 0.3);
    glints.drift.y = -glintFall * look.fall;
    glints.driftSpread = 0.9 * look.fall;
    glints.clumping = 0.3;
    glints.glitter = look.glitter;
    return glints;
}

} // namespace kamuro
