#include "core/sim/framing.h"

#include "core/sim/schedule.h"
#include "core/sim/shell.h"

#include <QHash>

#include <algorithm>
#include <map>

namespace kamuro {
namespace {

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
    Frame framed(double margin) const
    {
        const auto size = [&](Range range) {
            return std::clamp(std::ceil((range.max - range.min) * (1 + 2 * margin)), 10.0, frameSizes.max);
        };
        return {std::round((x.min + x.max) / 2), std::round((y.min + y.max) / 2), size(x), size(y)};
    }
};

/// The box around the stars of a shot while they are bright, measured from its break.
Bounds starBounds(Preset preset, const Launch& launch)
{
    for (Layer& layer : preset.layers)
        layer.stars = std::min(*layer.stars, 96);
    const Flight flight = fly(preset, launch);
    Bounds bounds;
    bounds.add({});
    for (const Cluster& cluster : flight.clusters) {
        if (!cluster.layer)
            continue;
        for (const StarBlock& block : cluster.blocks) {
            for (int star = 0; star < block.count; ++star) {
                for (int step = 0; step <= 6; ++step)
                    bounds.add(cluster.motionOf(block, star, block.life[star] * 0.15 * step).place -
                               flight.burst);
            }
        }
    }
    return bounds;
}

} // namespace

Frame fittedFrame(const Show& show)
{
    if (show.cues.isEmpty())
        return {};
    Bounds all;
    QHash<PresetId, Bounds> bursts;
    std::map<Launch, Vec3> breaks;
    const Schedule schedule(show);
    for (const Shot& shot : schedule.shots()) {
        Launch launch = shot.launch;
        launch.seed = 0;
        if (!bursts.contains(shot.preset->id))
            bursts.insert(shot.preset->id, starBounds(*shot.preset, launch));
        if (!breaks.contains(launch))
            breaks.emplace(launch, ascentOf(launch).burst.place);
        all.add(shot.ground);
        all.add(bursts[shot.preset->id], shot.ground + breaks[launch]);
    }
    all.y.min = 0;
    return all.framed(0.05);
}

Show soloShow(const PresetRef& preset, int seed, const ShowSettings& settings)
{
    Cue cue;
    cue.preset = preset->id;
    cue.seed = seed;
    Show show{settings, {}, {preset}, {cue}};
    // The frame does not follow the seed, so that shots with different seeds can be compared.
    Launch launch = launchOf(cue, *preset, settings.wind);
    launch.seed = 0;
    Bounds bounds;
    bounds.add(starBounds(*preset, launch), ascentOf(launch).burst.place);
    show.settings.frame = bounds.framed(0.1);
    return show;
}

} // namespace kamuro
