#include "core/render/light/spark_detail.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr double embersInDetail = 1.4;
/// Embers per resolvable detail. Below the maximum a line starts to replace them; at the minimum it has.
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
/// A halo fades in over this range of the spark share or this range of brightness, whichever gives more.
constexpr Range haloedShares{0.05, 0.1};
constexpr Range haloedBrightness{0.4, 0.5};
/// The light of a glint over its life, relative to an ember of the same flux.
constexpr double plainGlintWorth = 0.82;
constexpr double glitteringGlintWorth = 1.7;

double fractionIn(Range range, double value)
{
    return std::clamp((value - range.min) / (range.max - range.min), 0.0, 1.0);
}

double glintShareOf(const LevelOfDetail& lod)
{
    return std::max(lod.sparkShare, lod.isFaint ? visibleFaintGlintShare : visibleGlintShare);
}

/// The flux that embers need to give the light of the glints that are not drawn.
double faintGlintFluxOf(const SparkLook& look, const LevelOfDetail& lod)
{
    const double left = 1 - glintShareOf(lod);
    const double light = std::lerp(std::pow(left, glintLuckPower + 1), left, evenGlintLight);
    return allGlintsOf(look, lod.exposure, lod.air).flux * light *
           std::lerp(plainGlintWorth, glitteringGlintWorth, look.glitter);
}

PointSpacing spacingOf(const LevelOfDetail& lod)
{
    // A wider lens blur allows the points of a line to be further apart.
    return {mergingSigmas * lod.lensSigma, dottedLineLight * std::pow(lod.lensSigma, 3) / lod.sparkShare};
}

/// The fraction of the embers' light that is drawn as a line. It is 0 when all sparks are drawn, so that a
/// sparse trail stays sparse, and in a long exposure, where each ember is already a streak.
double mergedShareOf(const SparkLook& look, const LevelOfDetail& lod)
{
    const double inDetail = std::max(look.amount * embersInDetail, mergingEmbers.max) * lod.sparkShare;
    return lod.exposure.shutter > 0 ? 0 : 1 - fractionIn(mergingEmbers, inDetail);
}

DrawnEmitter unmergedEmbersOf(const SparkLook& look, const LevelOfDetail& lod)
{
    DrawnEmitter embers{allEmbersOf(look, lod.exposure, lod.air)};
    embers.perMetre = look.amount * embersInDetail * lod.detail;
    embers.flux += faintGlintFluxOf(look, lod);
    return embers;
}

} // namespace

double haloDrawnOf(const StarLook& look, const StarPacket& packet, const LevelOfDetail& lod)
{
    return std::max(fractionIn(haloedShares, lod.sparkShare),
                    fractionIn(haloedBrightness, look.brightness * packet.strongest));
}

DrawnEmitter embersOf(const SparkLook& look, const LevelOfDetail& lod)
{
    DrawnEmitter embers = unmergedEmbersOf(look, lod);
    const double own = 1 - mergedShareOf(look, lod);
    embers.perMetre *= lod.sparkShare * own;
    embers.flux *= own;
    return embers;
}

DrawnEmitter emberLineOf(const SparkLook& look, const LevelOfDetail& lod)
{
    DrawnEmitter line = unmergedEmbersOf(look, lod);
    line.kind = SparkEmitter::Kind::Merged;
    line.flux *= mergedShareOf(look, lod);
    line.pieces = lod.isFaint ? faintLinePieces : linePieces;
    line.spacing = spacingOf(lod);
    return line;
}

std::vector<DrawnFire> drawnFireOf(const Cluster& fireStars, const LevelOfDetail& lod)
{
    // A blob, a streak or a glint costs as much as this many points.
    constexpr double pointsPerSplat = 6;
    if (!fireStars.fire)
        return {};
    std::vector<DrawnFire> drawn;
    double points = 0;
    for (const FireEmitter& emitter : fireEmittersOf(*fireStars.fire)) {
        drawn.push_back({emitter});
        if (emitter.dyingSeconds == 0 && std::isinf(emitter.ages.max))
            points += fireStars.stars() * emitter.rate * emitter.life *
                      (emitter.splatKind == FireEmitter::SplatKind::Point ? 1 : pointsPerSplat);
    }
    const double share = std::min(1.0, lod.firePoints / std::max(points, 1.0));
    // Streaks and glints are seen individually, so they are thinned less.
    for (DrawnFire& each : drawn)
        each.share = each.emitter.streakSeconds > 0 || each.emitter.splatKind == FireEmitter::SplatKind::Glint
                         ? std::sqrt(share)
                         : share;
    return drawn;
}

DrawnEmitter glintsOf(const SparkLook& look, const LevelOfDetail& lod)
{
    return {allGlintsOf(look, lod.exposure, lod.air), fractionIn(streakedShares, lod.sparkShare),
            glintShareOf(lod)};
}

} // namespace kamuro
