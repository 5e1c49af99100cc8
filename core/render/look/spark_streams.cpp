#include "core/render/look/spark_streams.h"

#include "core/base/rng.h"
#include <algorithm>

namespace kamuro {
namespace {

// A flux is that of a metre of path, in which an amount of 1 is shed. Falls are metres a second, and spreads
// fractions of the preset's.
constexpr double emberFlux = 0.44;
constexpr double embersInDetail = 1.4;
constexpr double emberSpread = 0.3;
constexpr double emberClumping = 0.35;
constexpr double glintFlux = 0.18;
constexpr double glitterFlux = 0.42;
constexpr double glintsInMetre = 0.45;
constexpr double sparkOnset = 0.03;
constexpr double sparkDamping = 3.8;
constexpr double emberFall = 1.3;
constexpr double glintFall = 2.2;
/// With fewer embers than these in a detail, a line begins to take their place, and has taken it.
constexpr Range mergingEmbers{0.5, 0.8};
/// Points merge into a line when they are this many of the lens's sigmas apart.
constexpr double mergingSigmas = 3;
constexpr double dottedLineLight = 0.45;
/// Between these shares of the sparks, a glint grows from a dot into a streak.
constexpr Range streakedShares{0.15, 0.4};
/// However crowded the sky, about this share of the glints can be seen one by one.
constexpr double visibleGlintShare = 0.36;
constexpr double visibleFaintGlintShare = 0.15;
constexpr double linePieces = 12;
constexpr double faintLinePieces = 9;
/// A star has its halo from this share of the sparks on, or else from this brightness.
constexpr Range haloedShares{0.05, 0.1};
constexpr Range haloedBrightness{0.4, 0.5};
/// The light that a glint gives in its life, in that of an ember of the same flux.
constexpr double plainGlintWorth = 0.82;
constexpr double glitteringGlintWorth = 1.7;

double fractionIn(Range range, double value)
{
    return std::clamp((value - range.min) / (range.max - range.min), 0.0, 1.0);
}

Stream glowOf(const SparkLook& look, const Shedding& shedding)
{
    const Exposure& exposure = shedding.exposure;
    return {.life = shownLife(look.life, exposure),
            .onset = sparkOnset + (exposure.shutter > 0 ? 0 : exposure.halfLife),
            .spread = look.spread,
            .swirl = look.swirl,
            .damping = sparkDamping,
            .drift = shedding.air,
            .unlikeness = look.unlikeness,
            .hot = look.hot,
            .warm = look.warm,
            .cold = look.cold,
            .tinted = look.tinted,
            .curve = look.curve.isEmpty() ? nullptr : &look.curve};
}

double glintFluxOf(const SparkLook& look)
{
    return (glintFlux + glitterFlux * look.glitter) * look.amount * look.brightness;
}

double glintShareOf(const Shedding& shedding)
{
    return std::max(shedding.sparkShare, shedding.isFaint ? visibleFaintGlintShare : visibleGlintShare);
}

/// The flux that embers need to give the light of the glints that are not drawn.
double faintGlintFluxOf(const SparkLook& look, const Shedding& shedding)
{
    const double left = 1 - glintShareOf(shedding);
    const double light = std::lerp(std::pow(left, glintLuckPower + 1), left, evenGlintLight);
    return glintFluxOf(look) * light * std::lerp(plainGlintWorth, glitteringGlintWorth, look.glitter);
}

Dotting dottingOf(const Shedding& shedding)
{
    // A wider lens has lines with more light in a pixel, whose points may also be further apart.
    return {mergingSigmas * shedding.lensSigma,
            dottedLineLight * std::pow(shedding.lensSigma, 3) / shedding.sparkShare};
}

Stream allEmbersOf(const SparkLook& look, const Shedding& shedding)
{
    Stream embers = glowOf(look, shedding);
    embers.perMetre = look.amount * embersInDetail * shedding.detail;
    embers.flux = emberFlux * look.amount * look.brightness * (1 - 0.9 * look.glitter) +
                  faintGlintFluxOf(look, shedding);
    embers.shortest = 0.65;
    // A heavy trail is a wide one.
    embers.spread *= emberSpread * std::pow(look.amount, 0.65);
    embers.drift.y = -emberFall;
    embers.driftSpread = 0.15;
    embers.clumping = emberClumping;
    return embers;
}

/// The fraction of the embers' light that their line has. A trail that is sparse by design stays so while it
/// is whole, and in a photograph each ember is a streak already.
double mergedShareOf(const SparkLook& look, const Shedding& shedding)
{
    const double inDetail = std::max(look.amount * embersInDetail, mergingEmbers.max) * shedding.sparkShare;
    return shedding.exposure.shutter > 0 ? 0 : 1 - fractionIn(mergingEmbers, inDetail);
}

} // namespace

double haloDrawnOf(const StarLook& look, const StarBlock& block, const Shedding& shedding)
{
    return std::max(fractionIn(haloedShares, shedding.sparkShare),
                    fractionIn(haloedBrightness, look.brightness * block.strongest));
}

double shownLife(double life, const Exposure& exposure)
{
    constexpr double visibleHalfLives = 5;
    return exposure.shutter > 0 ? life : std::max(life, visibleHalfLives * exposure.halfLife);
}

Stream embersOf(const SparkLook& look, const Shedding& shedding)
{
    Stream embers = allEmbersOf(look, shedding);
    const double own = 1 - mergedShareOf(look, shedding);
    embers.perMetre *= shedding.sparkShare * own;
    embers.flux *= own;
    return embers;
}

Stream emberLineOf(const SparkLook& look, const Shedding& shedding)
{
    Stream line = allEmbersOf(look, shedding);
    line.kind = Stream::Kind::Merged;
    line.flux *= mergedShareOf(look, shedding);
    line.pieces = shedding.isFaint ? faintLinePieces : linePieces;
    line.dotting = dottingOf(shedding);
    return line;
}

Stream glintsOf(const SparkLook& look, const Shedding& shedding)
{
    Stream glints = glowOf(look, shedding);
    glints.kind = Stream::Kind::Glints;
    glints.perMetre = look.amount * glintsInMetre * (1 + 1.5 * look.glitter);
    glints.share = glintShareOf(shedding);
    glints.flux = glintFluxOf(look);
    glints.streak = fractionIn(streakedShares, shedding.sparkShare);
    glints.lag = std::min(0.06, 0.55 * shedding.exposure.halfLife);
    glints.shortest = 0.35;
    glints.spread *= std::pow(look.amount, 0.3);
    glints.drift.y = -glintFall;
    glints.driftSpread = 0.9;
    glints.clumping = 0.3;
    glints.glitter = look.glitter;
    return glints;
}

} // namespace kamuro
