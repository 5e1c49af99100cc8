#include "core/sim/burst.h"

#include "core/shapes/spots.h"
#include "core/sim/aim.h"
#include "core/sim/layer_look.h"
#include "core/sim/star_colors.h"
#include "core/sim/star_starter.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr std::size_t starsBetweenChecks = 256;
/// With fewer stars than this, a dud would look like a mistake.
constexpr std::size_t manyStars = 30;
constexpr double fullGustSpeed = 55;

/// Puts a star where its layer emits it: at the source, or along a curtain.
void placeAtSource(Star& star, const FiredLayer& fired, const Source& source, Rng curtain, Rng own)
{
    const Emission& emission = fired.layer.emission;
    Vec3 offset = Vec3{emission.width * own[BurstRngKey::Across].signedUnit(),
                       emission.height * own[BurstRngKey::Up].signedUnit()} *
                  0.5;
    if (fired.layer.isCurtain()) {
        const Lance lance = Lance::near(offset.x, fired.firing.roughness, curtain);
        offset = Vec3{lance.across, lance.up, 0}.turned(fired.firing.heading);
        star.burn *= lance.burn;
        star.power *= lance.power;
    }
    star.start.place = source.state.place + offset;
}

/// The stars emitted by source `number`. Empty after a cancel.
std::vector<NewStar> newStarsOf(const FiredLayer& fired, const Source& source, int number, Vec3 middle,
                                Rng rng)
{
    const Layer& layer = fired.layer;
    std::vector<Spot> spots = fired.layout->spots(rng[BurstRngKey::Spots]);
    // When colouring by stroke, each small burst of a child layer counts as one stroke, so it has one colour.
    for (Spot& spot : spots)
        spot.stroke += number;
    const std::vector<Rgb> colors = starColors(layer, spots, rng[BurstRngKey::Colors]);
    fired.layout->face(spots, source, rng[BurstRngKey::Facing]);
    const RaggedBurst ragged(fired.layout->roughness(), layer.depth > 0, rng[BurstRngKey::Flaws]);

    std::vector<NewStar> stars;
    stars.reserve(spots.size());
    for (std::size_t index = 0; index < spots.size(); ++index) {
        if (index % starsBetweenChecks == 0 && fired.firing.progress.isCancelled())
            return {};
        const std::vector<int>& numbers = fired.stage.starNumbers;
        const Rng own = rng[BurstRngKey::Stars][numbers.size() == spots.size() ? numbers[index] : index];

        const double turn =
            (static_cast<double>(index) + fired.layout->birthDelay(own)) / static_cast<double>(spots.size());
        const Wheel& wheel = layer.wheel;
        const double armAngle = layer.isWheel() ? wheel.angleAt(static_cast<int>(index) % wheel.arms,
                                                                layer.emission.duration * turn)
                                                : 0;
        const Vec3 spot =
            layer.isWheel() ? spots[index].place.rotated(armAngle) : fired.leaned(spots[index].place);
        const Flaws flaws =
            ragged.flawsOf(spot.unit(), layer.burnSpread, spots.size() >= manyStars, own[BurstRngKey::Flaws]);
        Star star;
        star.birth = source.time + layer.emission.delay + layer.emission.duration * turn;
        star.burn =
            layer.burnTime() * (1 + layer.burnSpread * own[BurstRngKey::Burn].centred()) * flaws.burn +
            layer.heldSeconds();
        star.power = std::exp2(3 * *layer.variety * own[BurstRngKey::Power].centred()) * flaws.power;
        // Where stars are few, a faint one is noticed, so their brightness varies less.
        if (spots.size() < manyStars)
            star.power = std::sqrt(star.power);
        star.lag = sweepLagAt(layer, spot);
        star.color = lightOf(hueTurned(colors[index], fired.firing.hueTurn));
        star.seed = own.bits();
        placeAtSource(star, fired, source, rng[BurstRngKey::Across], own);
        if (layer.isWheel())
            star.start.place += Vec3{0, wheel.height} + Vec3{0, wheel.radius}.rotated(armAngle);
        star.anchor = star.start.place + middle;
        const auto routeAt = [&](const std::shared_ptr<const Routes>& routes, Routes::End end) {
            return routes ? routes->routeAt(end, static_cast<int>(index), static_cast<int>(spots.size()),
                                            fired.targetOf(spot))
                          : Route();
        };
        star.arrival = routeAt(fired.stage.arrival, Routes::End::Finish);
        star.departure = routeAt(fired.stage.departure, Routes::End::Start);
        stars.push_back({star, spot, flaws, own});
    }
    return stars;
}

/// Where each star that burns out in the air does so. The order seeds the child bursts, so it must not depend
/// on the sorting of a cloud's stars by brightness.
std::vector<Source> endsOf(const Cluster& cluster, bool isCloud)
{
    struct End {
        std::pair<float, std::uint32_t> order;
        Source source;
    };
    std::vector<End> ends;
    for (const StarPacket& packet : cluster.packets) {
        for (int star = 0; star < packet.count; ++star) {
            if (packet.life[star] >= packet.burn[star])
                ends.push_back({{packet.birth[star], isCloud ? packet.seed[star] : 0},
                                {cluster.stateOf(packet, star, packet.burn[star]),
                                 packet.birth[star] + packet.burn[star]}});
        }
    }
    std::ranges::stable_sort(ends, {}, &End::order);
    std::vector<Source> sources(ends.size());
    std::ranges::transform(ends, sources.begin(), &End::source);
    return sources;
}

} // namespace

Vec3 middleOf(const Firing& firing, Vec3 shellVelocity, double seconds)
{
    if (firing.leader == nullptr)
        return {};
    const Layer& leader = *firing.leader;
    // The leader's offset is ignored, so that changing it moves no other layer.
    const Forces forces = forcesOn(leader, *leader.diameter, firing.wind);
    return sphereDrift(speedToCover(*leader.diameter / 2, forces.drag, leader.driftTime), shellVelocity,
                       forces, seconds);
}

Cluster clusterOf(const Stage& stage, const std::vector<Source>& sources, const Firing& firing, Rng rng)
{
    const Layer& layer = stage.layer;
    const std::unique_ptr<Mover> mover = moverFor(stage);
    const FiredLayer fired(stage, firing, rng[BurstRngKey::Spots]);
    const std::unique_ptr<StarStarter> starter = starterOf(fired, *mover);
    // A slow star is not carried far by a gust either.
    const double gustShare = std::min(1.0, *layer.diameter / *layer.burn / fullGustSpeed);
    std::vector<Star> stars;
    for (std::size_t index = 0; index < sources.size() && !firing.progress.isCancelled(); ++index) {
        const Vec3 middle = fired.middleFor(sources[index]);
        std::vector<NewStar> burst = newStarsOf(fired, sources[index], static_cast<int>(index), middle,
                                                rng[BurstRngKey::Stars][index]);
        starter->start(burst, sources[index], middle);
        for (const NewStar& started : burst) {
            stars.push_back(started.star);
            stars.back().forces.wind += started.flaws.gust * gustShare;
        }
    }
    // The stars of a packet are drawn together, so they should burn together and be about equally bright.
    // Each packet of a cloud has stars from all over the burst.
    const bool byBrightness = fired.layout->sortsByBrightness();
    std::ranges::stable_sort(stars, {}, [&](const Star& star) {
        return std::tuple(star.birth, byBrightness ? -star.power : 0, byBrightness ? star.seed : 0);
    });

    Cluster cluster;

    cluster.floor = firing.floor;
    setLook(cluster, layer, firing);
    addStars(cluster, stars, *mover, firing.progress);
    return cluster;
}

std::vector<Stage> burstLayer(const Layer& layer, const std::vector<Source>& sources, const Firing& firing,
                              Rng rng, std::vector<Cluster>& clusters)
{
    if (layer.hidden || firing.progress.isCancelled())
        return {};
    std::vector<Stage> stages =
        stagesOf(layer, firing, sources.empty() ? 0 : sources.front().time, rng[BurstRngKey::Spots]);
    for (const Stage& stage : stages) {
        clusters.push_back(clusterOf(stage, sources, firing, rng));
        clusters.back().layer = layer.id;
    }
    if (layer.children.empty())
        return stages;
    const std::vector<Source> ends = endsOf(clusters.back(), !layer.shape.isFigure());
    for (std::size_t index = 0; index < layer.children.size(); ++index)
        burstLayer(layer.children[index], ends, firing, rng[BurstRngKey::Children][index], clusters);
    return stages;
}

} // namespace kamuro
