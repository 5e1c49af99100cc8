#include "core/render/portrait.h"

#include "core/sim/framing.h"

#include <algorithm>

namespace kamuro {

double portraitTime(const Preset& preset)
{
    double time = 0;
    for (const Layer& layer : preset.layers)
        time = std::max({time, *layer.bloom, 0.6 * *layer.burn});
    return time;
}

QImage portraitOf(const PresetRef& preset, QSize size, Renderer& renderer)
{
    // Stars true to size would be far less than a pixel here, so the picture is taken with a longer
    // exposure, large, and then reduced.
    Preset bold = *preset;
    for (Layer& layer : bold.layers)
        layer.size = *layer.size * 1.4;
    ShowSettings settings;
    settings.trail = 0.09;
    settings.glow = 0.7;
    const auto show = std::make_shared<const Show>(soloShow(share(bold), 1, settings));
    return renderer.render(Scene::of(show, size * 2), portraitTime(*preset))
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace kamuro
