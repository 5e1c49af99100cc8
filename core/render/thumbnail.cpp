#include "core/render/thumbnail.h"

#include "core/schedule/extent.h"
#include "core/schedule/framing.h"

#include <algorithm>

namespace kamuro {

namespace {

/// A fraction of the preset's burn time. A later picture would be black.
constexpr double latestBestMoment = 0.85;

double bestMoment(const Layer& layer)
{
    const Emission& emission = layer.emission;
    double own = std::max(*layer.bloom, 0.66 * *layer.burn);
    if (layer.heldSeconds() > 0)
        own = *layer.bloom + std::min(*layer.hold, layer.hasFire() ? 1.5 : 0.7);
    else if (layer.shape.is<form::Cone>())
        own = 0.6 * *layer.bloom;
    else if (layer.laterSparks.shown())
        own = std::lerp(layer.laterSparks.at, 1.0, 0.6) * *layer.burn;
    else if (layer.sweep != 0 && !layer.changes.isEmpty())
        own = layer.changes.first().at * *layer.burn;
    if (emission.duration > 0)
        own = layer.shape.isFigure()
                  ? emission.duration + *layer.bloom
                  : std::min(emission.duration * 0.9, 1.5 * *layer.burn + layer.afterglow());
    for (const Layer& child : layer.children)
        own = layer.life() + emission.duration / 2 + bestMoment(child);
    return emission.delay + own;
}

} // namespace

double thumbnailTime(const ResolvedPreset& preset)
{
    if (preset.bestMoment > 0)
        return std::min(preset.bestMoment, latestBestMoment * extentOf(preset).burn);
    double time = 0;
    for (const Layer& layer : preset.layers) {
        if (!layer.hidden && !leavesWithShell(layer, preset))
            time = std::max(time, bestMoment(layer));
    }
    const Tubes tubes = preset.tubes();
    return tubes[tubes.size() * 2 / 5].time + time * (preset.cake.isCake() ? 0.8 : 1);
}

RenderSetup thumbnailSetup(const ResolvedPreset& preset, QSize size)
{
    // Stars true to size would be far less than a pixel here, so they are drawn bolder.
    Preset bold = preset;
    forEachFigure(bold.layers, [](Layer& layer) {
        // The stars of a detailed or a burning figure would run together.
        if (layer.hasFire() || (layer.heldSeconds() > 0 && *layer.stars > 300))
            return;
        layer.size = *layer.size * 1.3;
        layer.brightness *= 2;
        layer.sparks.brightness *= 1.5;
    });
    RenderSetup setup = RenderSetup::of(
        std::make_shared<const Show>(soloShow(resolveDefaults(bold), 1, {.trail = 0.09, .glow = 0.7})),
        size * 2);
    setup.quality = RenderQuality::live();
    return setup;
}

QImage drawThumbnail(const RenderSetup& setup, double time, Renderer& renderer, const Progress& progress)
{
    const QImage large = renderer.render(setup, time, Renderer::Pass::Whole, progress);
    return large.isNull() ? large
                          : large.scaled(setup.size / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace kamuro
