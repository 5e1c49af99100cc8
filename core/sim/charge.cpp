#include "core/sim/charge.h"

#include "core/sim/spark_look.h"
#include <algorithm>

namespace kamuro {
namespace {

constexpr int flameLumps = 32;
constexpr double flameSeconds = 0.11;
constexpr double flameBrightness = 9;
/// The flame is so bright that a full trail would stay visible for many frames.
constexpr float flameTrail = 0.02F;
constexpr float flameStreak = 1.6F;
/// The radius of a lump, as a fraction of the whole flame's.
constexpr double lumpRadius = 0.36;
constexpr int flameJets = 5;
constexpr double flameKelvin = 2900;
/// These are fractions of the charge's size.
constexpr double breakFlameRadius = 0.02;
constexpr double muzzleFlameRadius = 0.02;
constexpr double breakGrainReach = 0.24;
constexpr double grainSeconds = 0.25;
constexpr double breakSparkLife = 0.55;
constexpr double grainKelvin = 2100;
constexpr double grainBrightness = 1.2;
constexpr float scrapBrightness = 0.35F;
/// Above this strength a charge is flash powder, not black powder.
constexpr double saluteStrength = 4;
constexpr double grainLight = 0.8;

/// A star that travels the displacement `way` in its burn time, and has nearly stopped by then.
Star thrown(const Charge& charge, Vec3 way, double burn, Rng rng)
{
    const double drag = 2 / std::max(way.length(), 0.1);
    return {.start = {charge.place, way.unit() * speedToCover(way.length(), drag, burn)},
            .forces = {.drag = drag},
            .birth = charge.time,
            .burn = burn,
            .power = std::exp2(1.3 * rng[0].bell()),
            .color = blackBody(grainKelvin),
            .seed = rng[1].bits()};
}

/// `shift` offsets all the lumps, in units of their radius.
Cluster flameOf(const Charge& charge, double radius, Vec3 shift, Light color, Rng rng)
{
    Cluster flame{.floor = charge.floor};
    flame.look = {.radius = static_cast<float>(radius * lumpRadius),
                  .brightness = static_cast<float>(flameBrightness * std::min(charge.strength, 1.0)),
                  .fade = 1,
                  .trail = flameTrail};
    // The halo of a larger flash would clip to a flat disc.
    flame.look.halo = static_cast<float>(1 / std::max(1.0, 2 * charge.strength));
    flame.look.streak = flameStreak;
    std::vector<Star> lumps;
    for (int lump = 0; lump < flameLumps; ++lump) {
        const Rng own = rng[lump];
        const Vec3 way = (rng[-1][own[5].bits() % flameJets].direction() + own[0].direction() * 0.7 +
                          shift * own[1].unit()) *
                         (radius * (0.05 + 0.5 * own[2].unit() * own[6].unit()));
        lumps.push_back(thrown(
            charge, way,
            flameSeconds * std::pow(std::max(1.0, charge.strength), 0.12) * (0.6 + own[3].unit()), own[4]));
        lumps.back().start.place += way * 0.9;
        lumps.back().color = color;
    }
    addStars(flame, lumps, Mover());
    return flame;
}

/// `wayOf` returns a grain's largest displacement.
template <class Way>
Cluster grainsOf(const Charge& charge, int count, double sparkLife, Rng rng, const Way& wayOf)
{
    Cluster grains{.floor = charge.floor};
    grains.look = {.radius = 1,
                   .brightness = static_cast<float>(grainBrightness * std::min(4.0, charge.strength)),
                   .fade = 1,
                   .ribbon = static_cast<float>(grainSeconds)};
    grains.sparks =
        sparkLookOf({.type = charge.strength > saluteStrength ? SparkType::Silver : SparkType::Charcoal,
                     .amount = 0.7,
                     .life = sparkLife,
                     .brightness = grainLight * std::min(2.0, std::sqrt(charge.strength)),
                     .spread = 1.5},
                    {}, 0);
    std::vector<Star> stars;
    for (int grain = 0; grain < count; ++grain) {
        const Rng own = rng[grain];
        const double luck = own[0].unit();
        stars.push_back(thrown(charge, wayOf(own[1]) * (0.25 + 0.75 * luck * luck),
                               grainSeconds * (0.2 + 1.3 * own[2].unit() * own[4].unit()), own[3]));
    }
    addStars(grains, stars, Mover());
    return grains;
}

} // namespace

void addBreakFlash(const Charge& charge, Light tint, Rng rng, std::vector<Cluster>& clusters)
{
    // A heavy charge makes a larger and whiter ball of light.
    const double size = charge.size * std::cbrt(charge.strength);
    const Light color =
        blackBody(flameKelvin * std::pow(std::max(1.0, charge.strength), 0.25)).towards(tint, 0.2F);
    clusters.push_back(flameOf(
        charge, breakFlameRadius * size * std::pow(std::max(1.0, charge.strength), 0.2), {}, color, rng[0]));
    clusters.push_back(grainsOf(charge, (charge.strength > saluteStrength ? 4 : 2) * packetStars,
                                breakSparkLife / (charge.strength > saluteStrength ? 2 : 1), rng[1],
                                [&](Rng own) { return own.direction() * (breakGrainReach * size); }));
}

void addScraps(const Charge& charge, int count, double seconds, Rng rng, std::vector<Cluster>& clusters)
{
    constexpr double sparkLife = 0.6;
    if (count == 0 || seconds <= sparkLife)
        return;
    Cluster& scraps = clusters.emplace_back();
    scraps.floor = charge.floor;
    scraps.look = {
        .radius = 0.5F, .brightness = scrapBrightness, .onset = 0.1F, .fade = 0.5F, .flicker = 0.7F};
    scraps.sparks = sparkLookOf(
        {.type = SparkType::Charcoal, .life = sparkLife, .brightness = scrapBrightness, .spread = 2}, {}, 0);
    std::vector<Star> stars;
    for (int scrap = 0; scrap < count; ++scrap) {
        const Rng own = rng[scrap];
        const Vec3 way = own[0].direction() * (charge.size * (0.1 + 0.45 * own[1].unit()));
        stars.push_back(thrown(charge, way, (seconds - sparkLife) * (0.5 + 0.5 * own[2].unit()), own[3]));
    }
    const Layer tumbling{.motion = {.type = motion::Wriggle(), .radius = 0.5, .rate = 2.2}};
    addStars(scraps, stars, *moverFor({tumbling}));
}

void addMuzzleFlash(const Charge& charge, Vec3 along, double reach, Rng rng, std::vector<Cluster>& clusters)
{
    constexpr double jet = 8;
    constexpr double fanning = 0.17;
    clusters.push_back(
        flameOf(charge, muzzleFlameRadius * charge.size, along * jet, blackBody(0.8 * flameKelvin), rng[0]));
    clusters.push_back(grainsOf(charge, packetStars, chargeSeconds - 1.5 * grainSeconds, rng[1],
                                [&](Rng own) { return (along + own.direction() * fanning) * reach; }));
}

} // namespace kamuro
