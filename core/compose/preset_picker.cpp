#include "core/compose/preset_picker.h"

#include "core/model/preset/effect_kind.h"
#include "core/schedule/extent.h"
#include <algorithm>

namespace kamuro {
namespace {

double widthOf(const Preset& preset)
{
    return *std::ranges::max_element(preset.layers, {}, [](const Layer& layer) {
                return *layer.diameter;
            })->diameter;
}

/// Whether it is a shell that is fired for its light, so that another such can stand in for it.
bool isShell(PresetRole role)
{
    return role == PresetRole::Flower || role == PresetRole::Canopy || role == PresetRole::Figure ||
           role == PresetRole::Sparkle;
}

} // namespace

Hue hueOf(Rgb color)
{
    const int degrees = color.color().hsvHue();
    if (color.color().hsvSaturationF() < 0.2)
        return Hue::Silver;
    if (degrees < 12 || degrees >= 325)
        return Hue::Red;
    return degrees < 62 ? Hue::Gold : degrees < 170 ? Hue::Green : degrees < 255 ? Hue::Blue : Hue::Purple;
}

PresetRole roleOf(const Preset& preset)
{
    const Layer& first = preset.layers.front();
    if (!preset.lift.hasTube())
        return PresetRole::Other;
    if (preset.cake.isCake())
        return PresetRole::Cake;
    if (*preset.flash > 5)
        return PresetRole::Salute;
    // A held figure, such as a text, has a meaning that may not suit the music.
    if (std::ranges::any_of(preset.layers, [](const Layer& layer) { return layer.heldSeconds() > 0; }))
        return PresetRole::Other;
    if (!preset.lift.hasHeight()) {
        if (kindOf(preset) == EffectKind::Fountain)
            return *first.diameter > 12 ? PresetRole::Fountain : PresetRole::Other;
        return preset.lift.whistle                   ? PresetRole::Other
               : kindOf(preset) == EffectKind::Comet ? PresetRole::Comet
                                                     : PresetRole::Mine;
    }
    if (first.emission.width > 0)
        return PresetRole::Other;
    if (preset.category == Category::Hanging || (*first.burn > 4 && first.sparks.shown()))
        return PresetRole::Canopy;
    if (std::ranges::any_of(preset.layers, [](const Layer& layer) { return layer.shape.isFigure(); }))
        return PresetRole::Figure;
    const bool lively = preset.category == Category::Lively || first.strobe > 0 || !first.children.empty();
    return lively ? PresetRole::Sparkle : PresetRole::Flower;
}

QList<Hue> huesOf(const Preset& preset)
{
    if (preset.randomHue)
        return {Hue::Red, Hue::Green, Hue::Blue, Hue::Purple};
    QList<Hue> hues;
    const auto add = [&](Hue hue) {
        if (!hues.contains(hue))
            hues.append(hue);
    };
    forEachLayer(preset.layers, [&](const Layer& layer) {
        add(hueOf(layer.metalColor().value_or(layer.color)));
        for (const Rgb color : layer.palette)
            add(hueOf(color));
        for (const ColorChange& change : layer.changes)
            add(hueOf(change.color));
    });
    return hues;
}

PresetPicker::PresetPicker(const QList<PresetRef>& presets, double widest, Rng rng)
    : m_widest(widest), m_rng(rng)
{
    for (const PresetRef& preset : presets)
        m_candidates.push_back({preset, roleOf(*preset), huesOf(*preset), extentOf(*preset).burn});
}

PresetRef PresetPicker::pick(const Wish& wish, ColorScheme scheme,
                             const std::function<bool(const Preset&)>& mayFire)
{
    const auto [role, caliber, seconds] = wish;
    const Rng rng = m_rng[m_picks++];
    const Hue lead = hueOf(scheme.lead);
    const Hue second = hueOf(scheme.second);
    Candidate* best = nullptr;
    double bestScore = -HUGE_VAL;
    for (std::size_t index = 0; index < m_candidates.size(); ++index) {
        Candidate& candidate = m_candidates[index];
        const bool isTooLong =
            candidate.role == PresetRole::Cake && seconds > 0 && candidate.seconds > seconds + 4;
        if ((!isShell(role) && candidate.role != role) || isTooLong || !mayFire(*candidate.preset))
            continue;
        const auto strays =
            std::ranges::count_if(candidate.hues, [&](Hue hue) { return hue != lead && hue != second; });
        const double fitness = candidate.role == role                 ? 8
                               : !isShell(candidate.role)             ? -30
                               : candidate.role == PresetRole::Figure ? -10
                                                                      : 0;
        const double score =
            fitness - 1.5 * static_cast<double>(strays) + (candidate.hues.first() == lead ? 2 : 0) -
            (widthOf(*candidate.preset) > m_widest ? 20 : 0) - std::min(3.0, 1.2 * candidate.picked) -
            (isShell(role) ? 2.5 * std::abs(std::log(candidate.preset->caliber / caliber)) : 0) -
            (isShell(role) && seconds > 0 ? 8 * std::abs(std::log(candidate.seconds / seconds)) : 0) +
            rng[index].unit();
        if (score > bestScore) {
            bestScore = score;
            best = &candidate;
        }
    }
    if (best == nullptr)
        return nullptr;
    ++best->picked;
    return best->preset;
}

void PresetPicker::forgetPicks()
{
    for (Candidate& candidate : m_candidates)
        candidate.picked = 0;
}

} // namespace kamuro
