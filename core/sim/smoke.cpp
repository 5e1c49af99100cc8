#include "core/sim/smoke.h"

#include "core/base/rng.h"
#include "core/model/caliber.h"
#include "core/sim/burst.h"
#include <algorithm>

namespace kamuro {
namespace {

constexpr double draught = 1.2; // Metres a second, at the usual roughness.
constexpr double buoyancy = 0.3;
constexpr double eddySpeed = 0.4;
constexpr double swelling = 0.22; // Metres of radius, by the root of the age.

constexpr int sampledStars = 32;
constexpr std::size_t sampledLayers = 5;
constexpr double hazeThickness = 0.24;
/// A puff's radius, as a fraction of the burst of its calibre.
constexpr double breakPuffRadius = 0.026;
constexpr double muzzlePuffRadius = 0.03;
constexpr double knobSeconds = 8;
constexpr double puffGrowth = 0.1; ///< A fraction of its radius, each second.
constexpr double puffShear = 5;
constexpr double puffThickness = 1.5;

/// A few stars stand for all, and a ring for any figure. Children's smoke would be lost in their parents'.
Preset sampleOf(Preset preset)
{
    preset.flash = 0;
    for (Layer& layer : preset.layers) {
        layer.stars = std::min(*layer.stars, sampledStars);
        if (layer.shape.isFigure()) {
            layer.shape = {form::Ring(), layer.shape.rotation, layer.shape.tilt};
            layer.diameter = 0.7 * *layer.diameter;
        }
        if (layer.motion.onSpring()) {
            layer.brightness = 0;
            layer.sparks = {};
            layer.laterSparks = {};
        }
        // Swerves would need many knots, and old smoke has lost them.
        layer.motion = {};
        layer.spin = 0;
        layer.children.clear();
    }
    return preset;
}

/// Large lobes with smaller ones on them. `lean` draws the puff out one way, in units of its radius.
void addLobes(std::vector<Puff>& puffs, Vec3 place, double birth, double radius, Vec3 lean, Rng rng)
{
    const int lobes = std::clamp(qRound(1.5 * radius), 2, 6);
    const int knobs = std::clamp(qRound(radius), 2, 4);
    constexpr double forming = 0.06;
    const double thickness = puffThickness * std::exp2(1.1 * rng[-1].bell());
    radius *= std::exp2(0.4 * rng[-2].bell());
    // The air shears each puff its own way.
    const Vec3 shear = rng[-3].direction() * (puffShear * eddySpeed);
    for (int lobe = 0; lobe < lobes; ++lobe) {
        const Rng own = rng[lobe];
        const double along = own[2].unit();
        const Vec3 way = (own[0].direction() * own[1].unit() + lean * along) * radius;
        const double size = radius * (0.35 + 0.5 * own[3].unit());
        const Vec3 eddy = own[4].direction() * (0.5 * eddySpeed) + shear * (along - 0.5);
        puffs.push_back({place, {}, way, eddy, birth, forming, size, thickness});
        for (int knob = 0; knob < knobs; ++knob) {
            const Vec3 out = own[5][knob].direction();
            puffs.push_back({place,
                             {},
                             way + out * (0.9 * size),
                             eddy + out * (0.5 * eddySpeed),
                             birth,
                             forming,
                             size * (0.25 + 0.35 * own[6][knob].unit()),
                             thickness,
                             knobSeconds});
        }
    }
}

/// Wide, thin clouds where some of the stars of a layer have burnt.
void addHazes(std::vector<Puff>& hazes, const Cluster& cluster, const Layer& layer, Rng rng)
{
    constexpr int clouds = 4;
    const StarBlock& block = cluster.blocks.front();
    for (int star = 0; star < std::min(clouds, block.count) && *layer.stars >= blockStars; ++star) {
        const Rng own = rng[star];
        hazes.push_back(
            {.place = cluster.stateOf(block, star, 0.5 * own[0].unit() * block.life[star]).place,
             .stretch = own[1].direction() * (0.3 * *layer.diameter),
             .eddy = own[2].direction() * (2 * eddySpeed),
             .birth = block.birth[star],
             .forming = 3,
             .radius = *layer.diameter * (0.1 + 0.18 * own[3].unit()),
             .thickness = hazeThickness * std::min(1.0, *layer.stars / 100.0) * std::exp2(own[4].bell())});
    }
}

} // namespace

Vec3 airOf(const ShowSettings& settings)
{
    return {settings.wind + std::copysign(draught, settings.wind) * spreadOf(settings.roughness), buoyancy,
            0};
}

Puff Puff::at(double time, Vec3 air) const
{
    constexpr double thrustSeconds = 0.12;
    const double age = time - birth;
    if (age <= 0 || age >= life)
        return {};
    const double pushed = age / (age + thrustSeconds);
    const double root = std::sqrt(age);
    const double left = 1 - age / life;
    const double formed = std::min(1.0, age / forming);
    Puff now = *this;
    now.place = place + air * age + eddy * (age / (0.75 + 0.25 * root)) + thrust * (pushed + 0.22 * root);
    now.stretch = stretch + eddy * (0.45 * age);
    now.radius = radius * (0.4 + 0.6 * pushed + puffGrowth * age) + swelling * root;
    now.thickness = thickness * formed * formed * left * left * std::min(1.0, radius / now.radius);
    return now;
}

Smoke smokeOf(const Preset& preset, const Launch& launch, Part part, const Progress& progress)
{
    Smoke smoke;
    const double size = typicalShell(preset.caliber).diameter;
    const Rng rng = Rng(launch.seed)[-1];
    Flight flight = fly(sampleOf(preset), launch, part, progress);
    if (isLiftedIn(preset, launch, part))
        addLobes(smoke.lobes, {0, tubeHeight, 0}, -launch.liftTime, muzzlePuffRadius * size,
                 launch.direction() * 3, rng[0]);
    if (part == Part::Burst && launch.lift.hasFlight())
        addLobes(smoke.lobes, flight.burst, 0,
                 breakPuffRadius * size * std::cbrt(std::max(*preset.flash, 0.5)), rng[1].direction() * 1.6,
                 rng[2]);
    for (Cluster& cluster : flight.clusters) {
        if (cluster.look.smoke == 0 || cluster.blocks.empty() || smoke.lasting.size() == sampledLayers)
            continue;
        const Layer* layer = preset.layer(cluster.layer);
        if (layer != nullptr)
            addHazes(smoke.hazes, cluster, *layer, rng[3][smoke.lasting.size()]);
        smoke.lasting.push_back(std::move(cluster));
    }
    return smoke;
}

} // namespace kamuro
