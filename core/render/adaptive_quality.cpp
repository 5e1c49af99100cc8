#include "core/render/adaptive_quality.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr std::array<QualityGovernor::Quality, 5> qualities{
    {{1, 1}, {1, 0.6}, {0.75, 0.45}, {0.5, 0.3}, {0.35, 0.15}}};

void soften(Preset& preset)
{
    constexpr double briefest = 0.45;
    preset.flash = std::min(0.002 * *preset.flash, 0.004);
    preset.tail.glitter = 0;
    forEachLayer(preset.layers, [](Layer& layer) {
        layer.sparks.glitter = 0;
        layer.laterSparks.glitter = 0;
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

QualityGovernor::Quality QualityGovernor::quality() const
{
    return qualities.at(m_level);
}

bool QualityGovernor::note(double seconds, double budget)
{
    // It judges by half a second at a time, so that one slow frame changes nothing.
    m_loads.push_back(seconds / budget);
    if (m_loads.size() < 5 || static_cast<double>(m_loads.size()) * std::max(seconds, budget) < 0.5)
        return false;
    std::ranges::sort(m_loads);
    const double load = m_loads[m_loads.size() / 2];
    m_loads.clear();
    m_easyRuns = load < 0.45 ? m_easyRuns + 1 : 0;
    const int before = m_level;
    if (load > 1) {
        m_level = std::min(m_level + (load > 2 ? 2 : 1), static_cast<int>(qualities.size()) - 1);
        m_patience = std::min(m_patience * (m_justRose ? 2 : 1), 100);
    } else if (m_easyRuns >= m_patience) {
        m_level = std::max(m_level - 1, 0);
        m_easyRuns = 0;
    }
    m_justRose = m_level < before;
    return m_level != before;
}

Show ShowReducer::of(Show show, double sparks)
{
    if (!m_calm && sparks == 1)
        return show;
    show.settings.camera.calm = m_calm;
    std::map<PresetRef, PresetRef> older = std::exchange(m_made, {});
    if (m_sparks != sparks)
        older.clear();
    m_sparks = sparks;
    for (PresetRef& preset : show.presets) {
        PresetRef& made = m_made[preset] = older[preset];
        if (!made) {
            Preset lighter = *preset;
            if (m_calm)
                soften(lighter);
            forEachLayer(lighter.layers, [sparks](Layer& layer) {
                layer.sparks.amount *= sparks;
                layer.laterSparks.amount *= sparks;
                layer.sparks.brightness /= std::pow(sparks, 0.8);
            });
            made = frozen(lighter);
        }
        preset = made;
    }
    return show;
}

} // namespace kamuro
