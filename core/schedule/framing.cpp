#include "core/schedule/framing.h"

#include "core/schedule/schedule.h"
#include "core/sim/shell.h"

#include "core/shapes/spots.h"
#include "core/sim/figure_fire.h"
#include "core/sim/roughness.h"
#include <algorithm>
#include <map>
#include <set>

namespace kamuro {
namespace {

constexpr double framingMargin = 0.05;

/// Whether a sample of a few dozen stars could miss a part of the outline.
bool isDetailed(const Outline& outline)
{
    constexpr qsizetype fewLines = 2;
    constexpr double fewDiameters = 8;
    return outline.size() > fewLines || lengthOf(outline) > fewDiameters;
}

void addBrightStars(Box& box, const Cluster& cluster)
{
    if (!cluster.layer)
        return;
    // Close knots are those of stars that change their course.
    const int steps = cluster.clock.growth > 0 ? 12 : 60;
    for (const StarPacket& packet : cluster.packets) {
        for (int star = 0; star < packet.count; ++star) {
            for (int step = 0; step <= steps; ++step)
                box.add(cluster.stateOf(packet, star, packet.life[star] * 0.9 * step / steps).place);
        }
    }
}

Framing framingAround(const Box& box, double margin)
{
    const auto size = [&](double metres) {
        return std::clamp(std::ceil(metres * (1 + 2 * margin)), 10.0, framingSizes.max);
    };
    const auto middle = [](double metres) {
        return std::clamp(std::round(metres), -framingSizes.max, framingSizes.max);
    };
    return {middle(box.middle().x), middle(box.middle().y), size(box.size().x), size(box.size().y)};
}

/// Reduces the number of stars, and turns all figures to face the audience.
void reduceToSample(Preset& preset)
{
    forEachFigure(preset.layers, [](Layer& layer) {
        // The bounds of a cloud of few stars vary with the seed, so a cloud always gets the full sample.
        const int sample = layer.depth > 0 ? (layer.depth > 1 ? 2 : 6) : 48;
        layer.stars = layer.shape.isFigure() ? std::min(*layer.stars, sample) : sample;
        layer.facing = Facing::Audience;
        // A sample of a detailed figure would land on its longest lines only.
        if (layer.shape.isFigure() && !layer.motion.onSpring() && isDetailed(outlineOf(layer.shape))) {
            layer.shape = hullOf(layer.shape);
            layer.stars = std::min<int>(sample, outlineOf(layer.shape).size());
        }
        layer.shape = unfilled(layer.shape);
    });
}

Box sampleBounds(const ResolvedPreset& whole, const Launch& launch)
{
    const PresetRef sample = whole.adjusted(reduceToSample);
    // For a cake, the leftmost, rightmost and most upright tube of each effect are enough.
    std::map<std::pair<int, int>, Tube> telling;
    for (const Tube& tube : sample->tubes()) {
        for (const int side : {-1, 0, 1}) {
            Tube& known = telling.try_emplace({tube.effect, side}, tube).first->second;
            if (side == 0 ? std::abs(tube.angle) < std::abs(known.angle)
                          : side * tube.angle > side * known.angle)
                known = tube;
        }
    }
    Box bounds;
    bounds.add(ascentOf(launch).burst.place);
    for (const auto& [key, tube] : telling) {
        if (key.second != 0 && tube == telling[{key.first, 0}])
            continue;
        for (const Part part : {Part::Rise, Part::Burst}) {
            for (const Cluster& cluster : fly(*sample, launchOfTube(launch, *sample, tube, 0), part).clusters)
                addBrightStars(bounds, cluster);
        }
    }
    return bounds;
}

/// The box around the stars of a cue while they are bright, measured from its position.
Box starBounds(const ResolvedPreset& preset, const Launch& launch)
{
    Box bounds = sampleBounds(preset, launch);
    // A randomly rotated figure may also appear turned by 90°.
    bool tumbles = false;
    const auto standOnEnd = [&](Layer& layer) {
        if (layer.depth == 0 && layer.isTurnedFigure()) {
            layer.shape.rotation += 90;
            tumbles = true;
        }
    };
    const PresetRef turned = preset.adjusted([&](Preset& copy) { forEachLayer(copy.layers, standOnEnd); });
    if (tumbles)
        bounds.add(sampleBounds(*turned, launch));
    return bounds;
}

/// The box with room for the flames above a preset's figures, and for the rain or the ropes below them.
Box withRoomForFire(Box bounds, const ResolvedPreset& preset)
{
    // For a fire of weight 1.
    constexpr double metresAbove = 7;
    constexpr double metresBelow = 24;
    const Box stars = bounds;
    for (const Layer& layer : preset.layers) {
        if (!layer.hasFire() || layer.hidden)
            continue;
        const double weight = fireWeightOf(layer);
        const bool hangs = layer.fire.drips > 0 || (layer.fire.ropes > 0 && layer.standsStill());
        bounds.max.y = std::max(bounds.max.y, stars.max.y + metresAbove * weight);
        if (hangs)
            bounds.min.y = std::min(bounds.min.y, std::max(0.0, stars.min.y - metresBelow * weight));
    }
    return bounds;
}

} // namespace

Box ShotBounds::of(const ScheduledCue& scheduled)
{
    constexpr double angleStep = 4;
    constexpr double pitchStep = 12;
    constexpr double metresInStep = 25;
    const auto coarse = [](double lean, double step) { return std::round(lean / step) * step; };
    // The sample must not depend on which cue of its kind comes first. The shells of a cake fan out around
    // its lean.
    const ResolvedPreset& preset = *scheduled.design;
    const Launch& launch = scheduled.launch;
    Launch sample = launchOf({.angle = coarse(preset.cake.isCake() ? launch.angle : launch.lean(), angleStep),
                              .pitch = coarse(launch.forwardLean(), pitchStep)},
                             preset, launch.wind);
    sample.altitude = launch.lift.hasFlight() ? 0 : std::ceil(launch.altitude / metresInStep) * metresInStep;
    const auto [entry, isNew] = m_aroundBreak.try_emplace({scheduled.design, sample});
    if (isNew)
        entry->second = starBounds(preset, sample).moved(ascentOf(sample).burst.place * -1);
    Box box = entry->second.moved(scheduled.origin + ascentOf(launch).burst.place);
    // Few shots of a rough cake break higher than this.
    if (preset.cake.isCake() && launch.lift.hasHeight())
        box.max.y += 0.8 * tubeHeightSpread * spreadOf(launch.roughness) * launch.height;
    return box;
}

void ShotBounds::keepOnly(const QList<PresetRef>& presets)
{
    const std::set<PresetRef> kept(presets.begin(), presets.end());
    std::erase_if(m_aroundBreak, [&](const auto& entry) { return !kept.contains(entry.first.first); });
}

Box boundsOf(const Show& show, ShotBounds& shots, const Progress& progress)
{
    Show exact = show;
    exact.settings.roughness = 0;
    const Schedule schedule(exact);
    std::set<std::tuple<PresetId, PositionId, Launch>> seen;
    Box all;
    double done = 0;
    for (const ScheduledCue& scheduled : schedule.cues()) {
        if (!progress.report(done / static_cast<double>(schedule.cues().size())))
            return {};
        ++done;
        Launch launch = scheduled.launch;
        launch.seed = 0;
        if (seen.emplace(scheduled.preset->id, scheduled.position, launch).second) {
            all.add(scheduled.origin);
            all.add(shots.of(scheduled));
        }
    }
    return all;
}

Framing grownAround(const Framing& framing, const Box& box)
{
    const double bottom = framing.y - framing.height / 2;
    const double halfWidth = std::max(framing.x - box.min.x, box.max.x - framing.x);
    const auto grown = [](double size, double needed) {
        return needed <= size ? size : std::min(std::ceil(needed * (1 + framingMargin)), framingSizes.max);
    };
    const double height = grown(framing.height, box.max.y - bottom);
    return {framing.x, std::min(framing.y + (height - framing.height) / 2, framingSizes.max),
            grown(framing.width, 2 * halfWidth), height, framing.follows};
}

Framing fittedFraming(const Show& show, const Progress& progress)
{
    if (show.cues.isEmpty())
        return {.follows = true};
    ShotBounds shots;
    Box all = boundsOf(show, shots, progress);
    if (progress.isCancelled())
        return {};
    for (const Structure& structure : show.structures) {
        all.add(structure.toSite(structure.bounds().min));
        all.add(structure.toSite(structure.bounds().max));
    }
    all.min.y = 0;
    Framing framing = framingAround(all, framingMargin);
    framing.follows = true;
    return framing;
}

Show soloShow(const PresetRef& preset, int seed, const ShowSettings& settings)
{
    Q_ASSERT(preset);
    Shot cue;
    cue.preset = preset->id;
    cue.seed = seed;
    if (preset->isSingleShell())
        cue.height = *preset->lift.height;
    Show show{{.trail = settings.trail,
               .glow = settings.glow,
               .exposure = settings.exposure,
               .smoke = 0,
               .wind = settings.wind,
               .roughness = settings.roughness,
               .scene = Scene::plain(),
               .aspect = Aspect::Free,
               .sound = settings.sound},
              {},
              {preset},
              {cue}};
    // The framing does not depend on the seed, so that shots with different seeds can be compared.
    Launch launch = launchOf(cue, *preset, settings.wind, settings.roughness);
    launch.seed = 0;
    Box bounds = withRoomForFire(starBounds(*preset, launch), *preset);
    if (preset->cake.isCake())
        bounds.add(Vec3{});

    // Perspective enlarges the near side of a 3D shape.
    const bool isSolid = std::ranges::any_of(preset->layers, [](const Layer& layer) {
        return ((layer.spin != 0 || layer.isAnimated()) && layer.shape.isFigure()) || layer.shape.isOwn() ||
               layer.shape.isReadySolid();
    });
    const double nearness =
        isSolid ? std::max(0.0, bounds.max.z) / std::max({bounds.size().x, bounds.size().y, 1.0}) : 0;
    show.settings.framing = framingAround(bounds, 0.1 + 0.4 * nearness * std::min(nearness, 1.0));
    return show;
}

} // namespace kamuro
