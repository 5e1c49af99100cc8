#include "core/sim/shell.h"

#include "core/model/preset/caliber.h"
#include "core/shapes/spots.h"
#include "core/sim/burst.h"
#include "core/sim/spark_look.h"

#include "core/sim/charge.h"
#include "core/sim/figure_fire.h"
#include <algorithm>

namespace kamuro {
namespace {

enum class ShotRngKey : std::uint8_t { Hue, Tail, Layers, Variation, Flash, Muzzle, Scraps };

constexpr double longestScrapSeconds = 4;

/// The first layer of the break that is fired, if there is one.
const Layer* firstOfBreak(const ResolvedPreset& preset, const Launch& launch)
{
    const auto found = std::ranges::find_if(preset.layers, [&](const Layer& layer) {
        return preset.fires(layer, launch.effect) && !leavesWithShell(layer, preset);
    });
    return found != preset.layers.end() ? &*found : nullptr;
}

std::optional<double> lanceworkHeightOf(const ResolvedPreset& preset)
{
    constexpr double clearance = 2;
    std::optional<double> height;
    for (const Layer& layer : preset.layers) {
        if (!preset.isLancework(layer) || layer.hidden)
            continue;
        forEachFigure(std::span(&layer, 1), [&](const Layer& figure) {
            height =
                std::max(height.value_or(0), clearance - figure.offset.y -
                                                 boxOf(outlineOf(figure.shape)).min.y * *figure.diameter);
        });
    }
    return height;
}

Firing firingOf(const ResolvedPreset& preset, const Launch& launch, Part part)
{
    const bool isBreak = part == Part::Burst && launch.lift.hasFlight();
    // An effect without a tube is not a physical firework, so it has no roughness.
    const double shotRoughness = launch.lift.hasTube() ? launch.roughness : 0;
    return {.wind = {launch.wind, 0, 0},
            .hueTurn = preset.randomHue ? Rng(launch.seed)[ShotRngKey::Hue].unit() : 0,
            .lean = isBreak ? 0 : -radians(launch.angle),
            .pitch = isBreak ? 0 : radians(launch.pitch),
            .floor = -launch.altitude,
            .heading = radians(launch.heading),
            .lanceworkHeight = lanceworkHeightOf(preset),
            .leader = isBreak ? firstOfBreak(preset, launch) : nullptr,
            .roughness = launch.roughness,
            .variation = Variation::of(shotRoughness, Rng(launch.seed)[ShotRngKey::Variation]),
            .beatSeconds = launch.beatSeconds,
            .beatPhase = launch.beatPhase};
}

Cluster risingTail(const ResolvedPreset& preset, const Launch& launch, const Ascent& ascent,
                   const Firing& firing, Light tint)
{
    // A rising shell emits as many sparks as several stars, and spins.
    Sparks sparks = preset.tail;
    sparks.amount *= 2;
    Cluster cluster;
    cluster.sparks = ofLoneStar(sparkLookOf(sparks, firing.variation, firing.roughness));
    cluster.look = {.radius = static_cast<float>(typicalShell(preset.caliber).starSize * 0.45),
                    .brightness = 0.12F,
                    .fade = 0.3F,
                    .flicker = 0.5F,
                    .smoke = 1};
    addStars(cluster,
             {{.start = ascent.start,
               .forces = ascent.forces,
               .birth = -launch.liftTime,
               .burn = launch.liftTime,
               .color = cluster.sparks.tinted ? tint : cluster.sparks.hot,
               .seed = Rng(launch.seed)[ShotRngKey::Tail].bits()}},
             Mover());
    return cluster;
}

void addCharges(const ResolvedPreset& preset, const Launch& launch, Part part, Light tint, Flight& flight)
{
    const double size = typicalShell(preset.caliber).diameter;
    const Rng rng(launch.seed);
    const Layer* first = firstOfBreak(preset, launch);
    // In a ground effect, a charge of 1 or less only lifts the stars and makes no break flash.
    const bool breaks = *preset.flash > (launch.lift.hasHeight() ? 0 : 1);
    if (part == Part::Burst && breaks && first != nullptr)
        addBreakFlash({flight.burst, 0, size, *preset.flash, -launch.altitude}, tint, rng[ShotRngKey::Flash],
                      flight.clusters);
    if (part == Part::Burst && launch.lift.hasFlight() && *preset.flash > 0 && first != nullptr &&
        !first->shape.isFigure())
        addScraps({flight.burst, 0, size, 1, -launch.altitude},
                  qRound(packetStars * launch.roughness * std::min(1.0, size / 100)),
                  std::clamp(*first->burn, chargeSeconds, longestScrapSeconds), rng[ShotRngKey::Scraps],
                  flight.clusters);
    const double strength = preset.flash.automatic ? 1 : std::min(*preset.flash, 4.0);
    if (strength > 0 && isLiftedIn(preset, launch, part)) {
        // A mine's grains go most of the way with its stars.
        const bool isMine = !launch.lift.hasFlight() && first != nullptr && *first->stars > 3;
        addMuzzleFlash({{0, tubeHeight, 0}, -launch.liftTime, size, strength, -launch.altitude},
                       launch.direction(), isMine ? 0.7 * *first->diameter : 0.22 * size,
                       rng[ShotRngKey::Muzzle], flight.clusters);
    }
}

Bloom bloomOf(const Layer& layer, const Cluster& cluster, Vec3 burst, std::optional<double> seconds)
{
    std::vector<std::pair<const StarPacket*, int>> stars;
    for (const StarPacket& packet : cluster.packets) {
        for (int star = 0; star < packet.count; ++star)
            stars.emplace_back(&packet, star);
    }
    // A star keeps its seed from figure to figure, so this keeps its place in the list.
    if (!layer.morphs.empty())
        std::ranges::stable_sort(stars, {}, [](const auto& star) { return star.first->seed[star.second]; });
    Bloom bloom{&layer, {}, {}};
    for (const auto& [packet, star] : stars) {
        const double age =
            seconds ? *seconds - packet->birth[star] : std::min<double>(*layer.bloom, packet->burn[star]);
        if (seconds && !packet->isBurning(star, age))
            continue;
        bloom.places.push_back(cluster.stateOf(*packet, star, age).place - burst);
        bloom.colors.push_back(
            colorOf({packet->color[0][star], packet->color[1][star], packet->color[2][star]}));
    }
    return bloom;
}

Flight flightOf(const ResolvedPreset& preset, const Launch& launch, Part part, bool withFire,
                const Progress& progress)
{
    const Ascent ascent = ascentOf(launch);
    Firing firing = firingOf(preset, launch, part);
    firing.progress = progress;
    const Layer* first = firstOfBreak(preset, launch);
    const Light tint = lightOf(
        hueTurned(first != nullptr ? first->metalColor().value_or(first->color) : signatureColor(preset),
                  firing.hueTurn));

    Flight flight{.burst = ascent.burst.place};
    addCharges(preset, launch, part, tint, flight);
    if (part == Part::Rise && launch.lift.hasFlight() && preset.tail.shown())
        flight.clusters.push_back(risingTail(preset, launch, ascent, firing, tint));
    std::vector<BurningLayer> burning;
    for (std::size_t index = 0; index < preset.layers.size(); ++index) {
        const Layer& layer = preset.layers[index];
        if (!preset.fires(layer, launch.effect) || leavesWithShell(layer, preset) != (part == Part::Rise))
            continue;
        const Source source =
            part == Part::Rise ? Source{{{0, tubeHeight, 0}, {}}, -launch.liftTime} : Source{ascent.burst, 0};
        const Rng rng = Rng(launch.seed)[ShotRngKey::Layers][index];
        for (Stage& stage : burstLayer(layer, {source}, firing, rng, flight.clusters)) {
            if (withFire && stage.layer.hasFire())
                burning.push_back({std::move(stage), source, rng});
        }
    }
    addFires(burning, firing, flight.clusters);
    return flight;
}

} // namespace

bool isLiftedIn(const ResolvedPreset& preset, const Launch& launch, Part part)
{
    if (launch.lift.hasFlight())
        return part == Part::Rise;
    // Fountains and lancework have no lifting charge.
    const Layer* first = firstOfBreak(preset, launch);
    return part == Part::Burst && launch.lift.hasTube() && first != nullptr &&
           first->emission.duration == 0 && !preset.isLancework(*first);
}

Flight fly(const ResolvedPreset& preset, const Launch& launch, Part part, const Progress& progress)
{
    return flightOf(preset, launch, part, false, progress);
}

Flight flyWithFire(const ResolvedPreset& preset, const Launch& launch, Part part, const Progress& progress)
{
    return flightOf(preset, launch, part, true, progress);
}

Vec3 driftOf(const ResolvedPreset& preset, const Launch& launch, const Layer& layer)
{
    const Firing firing = firingOf(preset, launch, Part::Burst);
    if (preset.isLancework(layer))
        return {0, firing.lanceworkHeight.value_or(0), 0};
    return middleOf(firing, ascentOf(launch).burst.velocity, layer.driftTime);
}

std::vector<Bloom> bloomsOf(const ResolvedPreset& preset, const Launch& launch, std::optional<double> seconds)
{
    // Stars are followed to their bloom time even where they would have burnt out before it.
    const auto burnPastBloom = [](Layer& layer) {
        layer.writing = Writing::None;
        layer.morphs.clear();
        if (layer.children.empty()) {
            layer.burn = 2 * *layer.bloom;
            layer.burnSpread = 0;
        }
    };
    const PresetRef flown = preset.adjusted([&](Preset& copy) {
        if (!seconds)
            forEachLayer(copy.layers, burnPastBloom);
    });
    std::vector<Bloom> blooms;
    forEachLayer(preset.layers, [&](const Layer& layer) { blooms.push_back({&layer, {}, {}}); });
    for (const Part part : {Part::Rise, Part::Burst}) {
        const Flight flight = fly(*flown, launch, part);
        for (const Cluster& cluster : flight.clusters) {
            const auto bloom =
                std::ranges::find(blooms, cluster.layer, [](const Bloom& other) { return other.layer->id; });
            if (bloom == blooms.end())
                continue;
            // While two figures share their routes, the one with more stars has all of them.
            if (Bloom own = bloomOf(*bloom->layer, cluster, flight.burst, seconds);
                own.places.size() > bloom->places.size())
                *bloom = std::move(own);
        }
    }
    return blooms;
}

} // namespace kamuro
