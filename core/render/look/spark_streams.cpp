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
/// The light of glints falls by this power of the share that is drawn. The embers get the rest.
constexpr double glintMerging = 0.6;

// The flux of smoke is its thickness times square metres.
constexpr double threadFlux = 0.06;
constexpr double threadsInDetail = 0.8;
constexpr double lastingThreadFlux = 0.1;
constexpr double beadsInMetre = 0.8;
constexpr double beadSwelling = 0.22;
constexpr double lastingThreadSpread = 0.25;
constexpr double threadSeconds = 3.2;
constexpr double threadFadeSeconds = 0.7;

/// The wind smears threads out of a long exposure.
double threadsShownIn(const Exposure& exposure)
{
    constexpr double longestShutter = 1.5;
    return std::max(0.0, 1 - exposure.shutter / longestShutter);
}

/// How much of a block's thread shows where only this share of all blocks do. Each fades out at a share of
/// its own.
double shownOf(const StarBlock& block, double share)
{
    constexpr double fadingFraction = 0.4;
    return std::clamp((1 - Rng(block.seed[0]).unit() * (1 - fadingFraction) / share) / fadingFraction, 0.0,
                      1.0);
}

double allGlintFlux(const SparkLook& look)
{
    return (glintFlux + glitterFlux * look.glitter) * look.amount * look.brightness;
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

} // namespace

Thinning thinningOf(const Cluster& cluster, std::size_t block, double sparkShare)
{
    constexpr double fewestBlocks = 7;
    constexpr double blockPower = 0.65;
    // With all the light of the others, a line would burn out and look wide.
    constexpr double keptLightPower = 0.55;
    if (!cluster.isMixed)
        return {sparkShare};
    // The blocks fade out over the second half of the way to this fraction of them. At 2, all are whole.
    const auto blocks = static_cast<double>(cluster.blocks.size());
    const double reach = std::max(2 * std::pow(sparkShare, blockPower), fewestBlocks / blocks);
    const double weight = std::clamp(2 - (2 * static_cast<double>(block) + 1) / blocks / reach, 0.0, 1.0);
    const double fading = std::max(0.0, 1 - reach / 2);
    const double meanWeight = reach < 1 ? 0.75 * reach : 1 - fading * fading / reach;
    return {std::min(1.0, sparkShare / std::min(1.0, reach)), weight / std::pow(meanWeight, keptLightPower)};
}

double shownLife(double life, const Exposure& exposure)
{
    constexpr double visibleHalfLives = 5;
    return exposure.shutter > 0 ? life : std::max(life, visibleHalfLives * exposure.halfLife);
}

Stream embersOf(const SparkLook& look, const Shedding& shedding)
{
    Stream embers = glowOf(look, shedding);
    embers.perMetre = look.amount * embersInDetail * shedding.detail * shedding.sparkShare;
    embers.flux = emberFlux * look.amount * look.brightness * (1 - 0.9 * look.glitter) +
                  allGlintFlux(look) * (1 - std::pow(shedding.sparkShare, glintMerging));
    embers.shortest = 0.65;
    // A heavy trail is a wide one.
    embers.spread *= emberSpread * std::pow(look.amount, 0.65);
    embers.drift.y = -emberFall;
    embers.driftSpread = 0.15;
    embers.clumping = emberClumping;
    return embers;
}

Stream glintsOf(const SparkLook& look, const Shedding& shedding)
{
    Stream glints = glowOf(look, shedding);
    glints.kind = Stream::Kind::Glints;
    glints.perMetre = look.amount * glintsInMetre * (1 + 1.5 * look.glitter) * shedding.sparkShare;
    glints.flux = allGlintFlux(look) * std::pow(shedding.sparkShare, glintMerging);
    glints.lag = std::min(0.06, 0.55 * shedding.exposure.halfLife);
    glints.shortest = 0.35;
    glints.spread *= std::pow(look.amount, 0.3);
    glints.drift.y = -glintFall;
    glints.driftSpread = 0.9;
    glints.clumping = 0.3;
    glints.glitter = look.glitter;
    return glints;
}

Stream threadOf(const StarLook& look, const StarBlock& block, double secondsLeft, const Shedding& shedding)
{
    const double shown = shownOf(block, shedding.threadShare) *
                         std::clamp(secondsLeft / threadFadeSeconds, 0.0, 1.0) *
                         threadsShownIn(shedding.exposure);
    return {.kind = Stream::Kind::Smoke,
            .perMetre = threadsInDetail * shedding.detail,
            .flux = threadFlux * look.smoke * shedding.smoke * shown,
            .life = threadSeconds,
            .shortest = 0.8,
            .onset = 0.03,
            .spread = 0.35,
            .swirl = 0.1,
            .damping = 0.7,
            .drift = shedding.air,
            .clumping = 0.45};
}

Stream lastingThreadOf(const StarLook& look, const StarBlock& block, const Shedding& shedding)
{
    Stream thread = threadOf(look, block, threadFadeSeconds, shedding);
    thread.perMetre = beadsInMetre;
    thread.swelling = beadSwelling;
    thread.flux = lastingThreadFlux * shownOf(block, shedding.lastingThreadShare) * look.smoke *
                  shedding.smoke * threadsShownIn(shedding.exposure);
    thread.life = lastingThreadSeconds;
    thread.onset = 2;
    thread.spread = lastingThreadSpread;
    thread.damping = 0.25;
    return thread;
}

} // namespace kamuro
