#include "core/sim/shell.h"

#include "core/model/caliber.h"
#include "core/shapes/spots.h"
#include "core/sim/aim.h"
#include "core/sim/spark_look.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The keys under which the parts of a shot and of a star find their dice.
enum class Roll : std::uint8_t { Hue, Tail, Layers, Spots, Stars, Scatter, Reach, Burn, Power };

/// What all layers of a shot share.
struct Break {
    Motion shell;
    Vec3 wind;
    double hueTurn = 0;
};

Forces forcesOn(const Layer& layer, const Break& burst)
{
    // The speed needed grows as e^(drag·radius), so drag gives way before speeds become absurd.
    return {std::min(*layer.drag, 9 / *layer.diameter), earthGravity * layer.gravity, burst.wind};
}

/// The middle of the burst `seconds` after the break: that of a plain sphere like this layer.
Vec3 middleOf(const Layer& layer, const Break& burst, double seconds)
{
    const Forces forces = forcesOn(layer, burst);
    return sphereDrift(speedToCover(*layer.diameter / 2, forces.drag, *layer.bloom), burst.shell.velocity,
                       forces, seconds);
}

StarLook starLookOf(const Layer& layer, double hueTurn)
{
    StarLook look{static_cast<float>(*layer.size / 2),
                  static_cast<float>(layer.brightness),
                  static_cast<float>(layer.blend),
                  {}};
    for (const ColorChange& change : layer.changes)
        look.changes.push_back({static_cast<float>(change.at), lightOf(hueTurned(change.color, hueTurn))});
    return look;
}

Cluster burstLayer(const Layer& layer, const Break& burst, Vec3 middle, Dice dice)
{
    const bool figure = layer.shape.isFigure();
    const double tolerance = *layer.diameter * (figure ? 0.0002 : 0.01);
    std::vector<Star> stars;
    for (const Spot& spot : spotsOf(layer.shape, *layer.stars, dice[Roll::Spots])) {
        const Dice own = dice[Roll::Stars][stars.size()];
        Star star;
        star.forces = forcesOn(layer, burst);
        // With drag inverse to their distance, all stars slow in step, and a figure keeps its
        // form before and after its bloom time too.
        star.forces.drag *= 0.5 / std::max(spot.place.length(), 0.15);
        const Vec3 aimed = aim(middle + spot.place * *layer.diameter, star.forces, *layer.bloom, tolerance);
        const double stray = *layer.scatter * aimed.length() * std::sqrt(own[Roll::Reach].unit());
        star.start = {burst.shell.place, aimed + own[Roll::Scatter].direction() * stray};
        star.burn = *layer.burn * (1 + layer.burnSpread * own[Roll::Burn].centred());
        star.power = std::exp2(own[Roll::Power].centred() * (figure ? 0.7 : 1.5));
        star.color = lightOf(hueTurned(spot.color.value_or(layer.color), burst.hueTurn));
        star.seed = own.bits();
        stars.push_back(star);
    }
    Cluster cluster{
        .layer = layer.id, .clock = {}, .look = starLookOf(layer, burst.hueTurn), .sparks = {}, .blocks = {}};
    addStars(cluster, stars);
    cluster.sparks = sparkLookOf(layer.sparks, cluster);
    return cluster;
}

Cluster risingTail(const Preset& preset, const Launch& launch, const Ascent& ascent, double hueTurn,
                   Dice dice)
{
    const Light color = preset.tail.type == SparkType::Colored
                            ? lightOf(hueTurned(signatureColor(preset), hueTurn))
                            : sparkColor(preset.tail.type);
    Cluster cluster;
    cluster.look.radius = static_cast<float>(typicalShell(preset.caliber).starSize * 0.4);
    cluster.look.brightness = 0.5;
    addStars(cluster,
             {{ascent.start, ascent.forces, -launch.liftTime, launch.liftTime, 1, color, dice.bits()}});
    // One shell sheds as much as several stars.
    Sparks sparks = preset.tail;
    sparks.amount *= 3;
    sparks.spread *= 1.6;
    cluster.sparks = sparkLookOf(sparks, cluster);
    return cluster;
}

Flash flashOf(const Preset& preset, Vec3 place, double hueTurn)
{
    const Light tint =
        Light{1, 0.85F, 0.65F}.towards(lightOf(hueTurned(signatureColor(preset), hueTurn)), 0.35F);
    return {place, 0, typicalShell(preset.caliber).diameter * 0.1, tint * static_cast<float>(preset.flash)};
}

} // namespace

Flight fly(const Preset& preset, const Launch& launch)
{
    const Dice dice(launch.seed);
    const Ascent ascent = ascentOf(launch);
    const Break burst{ascent.burst, ascent.forces.wind, preset.randomHue ? dice[Roll::Hue].unit() : 0};

    Flight flight;
    flight.burst = ascent.burst.place;
    flight.wind = static_cast<float>(launch.wind);
    if (preset.tail.shown())
        flight.clusters.push_back(risingTail(preset, launch, ascent, burst.hueTurn, dice[Roll::Tail]));
    if (preset.flash > 0)
        flight.flashes.push_back(flashOf(preset, flight.burst, burst.hueTurn));
    for (qsizetype index = 0; index < preset.layers.size(); ++index) {
        const Layer& layer = preset.layers[index];
        const Vec3 middle = middleOf(preset.layers.first(), burst, *layer.bloom);
        flight.clusters.push_back(burstLayer(layer, burst, middle, dice[Roll::Layers][index]));
    }
    return flight;
}

std::vector<Vec3> starsAtBloom(const Flight& flight, const Layer& layer)
{
    std::vector<Vec3> places;
    for (const Cluster& cluster : flight.clusters) {
        if (cluster.layer != layer.id)
            continue;
        for (const StarBlock& block : cluster.blocks) {
            for (int star = 0; star < block.count; ++star)
                places.push_back(cluster.motionOf(block, star, *layer.bloom).place - flight.burst);
        }
    }
    return places;
}

} // namespace kamuro
