#include "core/presets/variations.h"

#include "core/presets/layer_edits.h"
#include "core/presets/recoloring.h"
#include "core/schedule/extent.h"
#include "core/text/color_words.h"
#include <algorithm>
#include <array>

namespace kamuro {
namespace {

template <class List>
auto& anyOf(List& list, Rng rng)
{
    return list[rng.bits() % list.size()];
}

Rgb otherThan(Rgb color, Rng rng)
{
    constexpr double clearlyOther = 120;
    for (int attempt = 0;; ++attempt) {
        if (const Rgb other = anyOf(colorWords(), rng[attempt]).color;
            distanceBetween(other, color) > clearlyOther)
            return other;
    }
}

/// A random visible layer, most often the first.
Layer& anyLayer(Preset& preset, Rng rng)
{
    std::vector<Layer*> seen;
    forEachLayer(preset.layers, [&](Layer& layer) {
        if (!layer.hidden && layer.shines())
            seen.push_back(&layer);
    });
    if (seen.empty())
        return preset.layers.front();
    return rng[0].unit() < 0.4 ? *seen.front() : *anyOf(seen, rng[1]);
}

/// The value multiplied or divided by a random factor of up to `most`, and clamped to `range`.
double scaled(double value, double most, Range range, Rng rng)
{
    const double factor = std::pow(most, std::copysign(0.6 + 0.4 * rng[0].unit(), rng[1].signedUnit()));
    return std::clamp(std::round(value * factor * 100) / 100, range.min, range.max);
}

constexpr std::array sparkKinds{SparkType::Gold, SparkType::Silver, SparkType::Charcoal, SparkType::Colored};

void mutateColor(Preset& preset, Layer& /*layer*/, Rng rng)
{
    const Palette colors = mainColorsOf(preset);
    const Rgb from = anyOf(colors, rng[0]);
    recolor(preset, from, otherThan(from, rng[1]));
}

void mutateChanges(Preset& /*preset*/, Layer& layer, Rng rng)
{
    if (layer.changes.size() > 1)
        layer.changes.clear();
    else
        layer.changes = {{0.4 + 0.05 * (rng[0].bits() % 4), otherThan(layer.color, rng[1])}};
    layer.fire.metal = Metal::None;
    layer.sweep = rng[2].unit() < 0.3 ? 0.4 : 0;
}

void mutatePalette(Preset& /*preset*/, Layer& layer, Rng rng)
{
    // A picture is recognisable only in its own colours.
    if (layer.shape.is<form::Picture>())
        return;
    constexpr std::array ways{ColorBy::Mix, ColorBy::Angle, ColorBy::Radius};
    layer.palette = {otherThan(layer.color, rng[0])};
    if (rng[1].unit() < 0.5)
        layer.palette.append(otherThan(layer.palette.first(), rng[2]));
    layer.colorBy = anyOf(ways, rng[3]);
    layer.fire.metal = Metal::None;
}

void mutateSparks(Preset& /*preset*/, Layer& layer, Rng rng)
{
    const SparkType type = anyOf(sparkKinds, rng[0]);
    layer.sparks.type = type == layer.sparks.type && layer.brightness >= 1 ? SparkType::None : type;
    layer.sparks.life = layer.heldSeconds() > 0 ? 0.3 : scaled(layer.sparks.life, 1.8, {0.4, 5}, rng[1]);
    layer.sparks.glitter = rng[2].unit() < 0.4 ? 0.6 : 0;
}

void mutateEnding(Preset& /*preset*/, Layer& layer, Rng rng)
{
    layer.laterSparks = {.type = anyOf(sparkKinds, rng[0]), .at = layer.heldSeconds() > 0 ? 0.8 : 0.45};
}

void mutateLight(Preset& /*preset*/, Layer& layer, Rng rng)
{
    if (rng[0].unit() < 0.3 && layer.heldSeconds() == 0)
        layer.strobe = layer.strobe > 0 ? 0 : 6;
    else
        (rng[1].unit() < 0.6 ? layer.curves.brightness : layer.curves.size) =
            anyOf(readyCurves(), rng[2]).curve;
}

void mutateStars(Preset& /*preset*/, Layer& layer, Rng rng)
{
    if (layer.shape.isFigure())
        return;
    const double stars = std::round(scaled(*layer.stars, 3, {1, layer.depth > 0 ? 30.0 : 700}, rng));
    layer.size = std::clamp(std::round(10 * *layer.size * std::pow(*layer.stars / stars, 0.3)) / 10,
                            starSizes.min, starSizes.max);
    layer.stars = qRound(stars);
}

void mutateFall(Preset& /*preset*/, Layer& layer, Rng rng)
{
    if (layer.shape.isFigure() || layer.isMeteors())
        return;
    layer.burn = scaled(*layer.burn, 1.7, {0.5, 9}, rng);
    layer.bloom = std::min(*layer.bloom, *layer.burn);
}

void mutateMotion(Preset& /*preset*/, Layer& layer, Rng rng)
{
    static const std::array<MotionType, 2> swerves{motion::Wriggle(), motion::Spin()};
    if (layer.heldSeconds() > 0)
        layer.spin = layer.spin == 0 ? std::copysign(40, rng.signedUnit()) : 0;
    else if (!layer.shape.isFigure() && !layer.motion.onSpring())
        layer.motion.type = layer.motion.swerves() ? MotionType() : anyOf(swerves, rng);
}

void mutatePistils(Preset& preset, Layer& /*layer*/, Rng rng)
{
    constexpr std::size_t mostLayers = 4;
    const Layer last = preset.layers.back();
    if (!last.shape.is<form::Sphere>())
        return;
    if (preset.layers.size() >= mostLayers) {
        preset.layers.pop_back();
        return;
    }
    Layer pistil = layerBeside(last);
    pistil.color = otherThan(last.color, rng[0]);
    pistil.effect = last.effect;
    if (rng[1].unit() < 0.3) {
        pistil.shape = {form::Ring(), 20, 70};
        pistil.diameter = std::round(1.25 * *preset.layers.front().diameter);
        pistil.stars.automatic = true;
    }
    preset.layers.push_back(pistil);
}

void mutateChildren(Preset& /*preset*/, Layer& layer, Rng /*rng*/)
{
    if (layer.depth > 0 || layer.shape.isFigure() || !layer.children.empty())
        return;
    layer.stars = std::min(*layer.stars, 50);
    layer.burn = std::max(burnTimes.min, std::round(60 * *layer.burn) / 100);
    layer.bloom = std::min(*layer.bloom, *layer.burn);
    layer.children.push_back(childFor(layer));
}

constexpr std::array mutations{mutateColor,  mutateChanges, mutatePalette, mutateSparks,
                               mutateEnding, mutateLight,   mutateStars,   mutateFall,
                               mutateMotion, mutatePistils, mutateChildren};

} // namespace

QList<PresetRef> variationsOf(const Preset& preset, int count, Rng rng)
{
    constexpr int mostAttempts = 60;
    QList<PresetRef> variations;
    // The first mutation of each variation is taken in rotation, so that they also differ from each other.
    const std::size_t start = rng[-1].bits();
    for (int attempt = 0; attempt < mostAttempts && variations.size() < count; ++attempt) {
        const Rng own = rng[attempt];
        Preset mutant = preset;
        mutations[(start + attempt) % mutations.size()](mutant, anyLayer(mutant, own[0]), own[1]);
        if (mutant == preset)
            continue;
        mutant = *resolveDefaults(mutant);
        anyOf(mutations, own[2])(mutant, anyLayer(mutant, own[3]), own[4]);
        if (const Result<PresetRef> checked = checkedPreset(mutant); checked && **checked != preset)
            variations.append(*checked);
    }
    return variations;
}

} // namespace kamuro
