#include "core/render/show_calmer.h"

#include <algorithm>

namespace kamuro {
namespace {

void soften(Preset& preset)
{
    constexpr double briefest = 0.45;
    preset.flash = std::min(0.002 * *preset.flash, 0.004);
    preset.tail.glitter = 0;
    forEachFigure(preset.layers, [](Layer& layer) {
        layer.sparks.glitter = 0;
        layer.laterSparks.glitter = 0;
        layer.fire.dust += layer.fire.glints + layer.fire.crackle;
        layer.fire.glints = 0;
        layer.fire.crackle = 0;
        layer.curves.brightness.clear();
        layer.curves.size.clear();
        if (layer.strobe > 0)
            layer.brightness *= 0.5;
        layer.strobe = 0;
        // A pop becomes an ember that gives less light over a longer time.
        if (*layer.burn < briefest && layer.children.empty()) {
            layer.brightness *= 0.6 * *layer.burn / briefest;
            layer.sparks.brightness *= 0.4;
            layer.burn = briefest;
            layer.fade = 1;
        }
    });
}

} // namespace

Show ShowCalmer::of(Show show)
{
    show.settings.camera.calm = true;
    std::map<PresetRef, PresetRef> older = std::exchange(m_made, {});
    for (PresetRef& preset : show.presets) {
        PresetRef& made = m_made[preset] = older[preset];
        if (!made) {
            Preset softer = *preset;
            soften(softer);
            made = resolveDefaults(softer);
        }
        preset = made;
    }
    return show;
}

} // namespace kamuro
