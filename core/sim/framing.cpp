#include "core/sim/framing.h"

#include "core/sim/schedule.h"
#include "core/sim/shell.h"

#include "core/shapes/spots.h"
#include <algorithm>
#include <map>

namespace kamuro {
namespace {

/// Whether a few dozen stars could miss a part of it.
bool isDetailed(const Outline& outline)
{
    constexpr qsizetype fewLines = 2;
    constexpr double fewDiameters = 8;
    return outline.size() > fewLines || lengthOf(outline) > fewDiameters;
}

struct Bounds {
    Range x{HUGE_VAL, -HUGE_VAL};
    Range y{HUGE_VAL, -HUGE_VAL};

    void add(Vec3 place)
    {
        x = {std::min(x.min, place.x), std::max(x.max, place.x)};
        y = {std::min(y.min, place.y), std::max(y.max, place.y)};
    }
    void add(const Bounds& other, Vec3 offset)
    {
        add(offset + Vec3{other.x.min, other.y.min});
        add(offset + Vec3{other.x.max, other.y.max});
    }
    void add(const Cluster& cluster)
    {
        if (!cluster.layer)
            return;
        constexpr int steps = 12;
        for (const StarBlock& block : cluster.blocks) {
            for (int star = 0; star < block.count; ++star) {
                for (int step = 0; step <= steps; ++step)
                    add(cluster.stateOf(block, star, block.life[star] * 0.9 * step / steps).place);
            }
        }
    }
    Frame framed(double margin) const
    {
        const auto size = [&](Range range) {
            return std::clamp(std::ceil((range.max - range.min) * (1 + 2 * margin)), 10.0, frameSizes.max);
        };
        const auto middle = [](Range range) {
            return std::clamp(std::round((range.min + range.max) / 2), -frameSizes.max, frameSizes.max);
        };
        return {middle(x), middle(y), size(x), size(y)};
    }
};

/// The box around the stars of a cue while they are bright, measured from its position.
Bounds starBounds(Preset preset, const Launch& launch)
{
    forEachLayer(preset.layers, [](Layer& layer) {
        // A cloud of few stars reaches somewhere else with each seed, so it is filled up.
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
    // Of a cake, the outermost and the steepest tube of each effect will do.
    std::map<std::pair<int, int>, Tube> telling;
    for (const Tube& tube : preset.tubes()) {
        for (const int side : {-1, 0, 1}) {
            Tube& known = telling.try_emplace({tube.effect, side}, tube).first->second;
            if (side == 0 ? std::abs(tube.angle) < std::abs(known.angle)
                          : side * tube.angle > side * known.angle)
                known = tube;
        }
    }
    Bounds bounds;
    bounds.add(ascentOf(launch).burst.place);
    for (const auto& [key, tube] : telling) {
        if (key.second != 0 && tube == telling[{key.first, 0}])
            continue;
        for (const Part part : {Part::Rise, Part::Burst}) {
            for (const Cluster& cluster : fly(preset, launchOfTube(launch, preset, tube, 0), part).clusters)
                bounds.add(cluster);
        }
    }
    return bounds;
}

} // namespace

Frame fittedFrame(const Show& show, const Progress& progress)
{
    if (show.cues.isEmpty())
        return {};
    Bounds all;
    std::map<std::pair<PresetId, double>, Bounds> bursts;
    std::map<Launch, Vec3> breaks;
    // Shots that differ only by chance are framed as one.
    Show exact = show;
    exact.settings.roughness = 0;
    const Schedule schedule(exact);
    double done = 0;
    for (const ScheduledCue& scheduled : schedule.cues()) {
        if (!progress.report(done / static_cast<double>(show.cues.size())))
            return {};
        ++done;
        Launch launch = scheduled.launch;
        launch.seed = 0;
        const std::pair look{scheduled.preset->id, std::round(launch.lean() / 10)};
        if (!bursts.contains(look))
            bursts[look].add(starBounds(*scheduled.preset, launch), ascentOf(launch).burst.place * -1);
        if (!breaks.contains(launch))
            breaks.emplace(launch, ascentOf(launch).burst.place);
        all.add(scheduled.ground);
        all.add(bursts[look], scheduled.ground + breaks[launch]);
    }
    all.y.min = 0;
    return all.framed(0.05);
}

Show soloShow(const PresetRef& preset, int seed, const ShowSettings& settings)
{
    Cue cue;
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
               .scene = {.type = SceneType::Plain, .stars = 0},
               .aspect = Aspect::Free,
               .sound = settings.sound},
              {},
              {preset},
              {cue}};
    // The frame does not follow the seed, so that shots with different seeds can be compared.
    Launch launch = launchOf(cue, *preset, settings.wind, settings.roughness);
    launch.seed = 0;
    Bounds bounds = starBounds(*preset, launch);
    if (preset->cake.isCake())
        bounds.add(Vec3{});
    show.settings.frame = bounds.framed(0.1);
    return show;
}

} // namespace kamuro
