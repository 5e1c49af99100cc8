#include "core/schedule/preset_colors.h"

#include "core/sim/spark_look.h"
#include "core/text/color_words.h"

#include <algorithm>

namespace kamuro {
namespace {

/// All colours of the layer except those of its shape's lines.
std::vector<Rgb*> colorsIn(Layer& layer)
{
    std::vector<Rgb*> colors{&layer.color};
    for (Rgb& color : layer.palette)
        colors.push_back(&color);
    if (auto* rings = std::get_if<form::DoubleRing>(&layer.shape.form))
        colors.push_back(&rings->innerColor);
    for (ColorChange& change : layer.changes)
        colors.push_back(&change.color);
    return colors;
}

void addMainColors(Palette& colors, Layer layer)
{
    const auto add = [&](Rgb color) {
        const ColorWord* word = colorWordFor(color);
        if (word != nullptr && std::ranges::count(colors, word, colorWordFor) == 0)
            colors.append(color);
    };
    if (const std::optional<Rgb> metal = layer.metalColor()) {
        add(*metal);
        return;
    }
    if (const Outline* inks = inksOf(layer)) {
        for (const Contour& contour : *inks)
            add(contour.color.value_or(layer.color));
    }
    for (const Rgb* color : colorsIn(layer)) {
        if (color != &layer.color || inksOf(layer) == nullptr)
            add(*color);
    }
}

} // namespace

Palette mainColorsOf(const Layer& layer)
{
    Palette colors;
    addMainColors(colors, layer);
    return colors.isEmpty() ? Palette{signatureColor(layer)} : colors;
}

Palette mainColorsOf(const Preset& preset)
{
    Palette colors;
    forEachFigure(preset.layers, [&](const Layer& layer) {
        if (!layer.hidden && layer.shines())
            addMainColors(colors, layer);
    });
    return colors.isEmpty() ? Palette{signatureColor(preset)} : colors;
}

Palette layerColorsOf(Preset preset)
{
    Palette colors;
    forEachFigure(preset.layers, [&](Layer& layer) {
        for (const Rgb* color : colorsIn(layer))
            colors.append(*color);
    });
    return colors;
}

qsizetype indexOfShade(const Palette& colors, Rgb color)
{
    const auto found = std::ranges::find(colors, colorWordFor(color), colorWordFor);
    return found == colors.end() ? -1 : found - colors.begin();
}

void recolor(Preset& preset, const Palette& from, const Palette& to)
{
    forEachFigure(preset.layers, [&](Layer& layer) {
        if (const std::optional<Rgb> metal = layer.metalColor(); metal && indexOfShade(from, *metal) >= 0) {
            layer.fire.metal = Metal::None;
            layer.color = *metal;
            layer.colorBy = ColorBy::Layer;
        }
        // In a willow or a fountain it is the sparks that are seen.
        constexpr double dimStars = 0.7;
        if (indexOfShade(from, layer.color) >= 0 && layer.sparks.shown() &&
            (layer.brightness < dimStars || isBareMetal(layer.color, layer.sparks)))
            layer.sparks.type = SparkType::Colored;
        for (Rgb* color : colorsIn(layer))
            *color = to.value(indexOfShade(from, *color), *color);
        auto* inks = const_cast<Outline*>(inksOf(layer));
        if (inks == nullptr)
            return;
        for (Contour& contour : *inks) {
            if (const qsizetype index = contour.color ? indexOfShade(from, *contour.color) : -1; index >= 0)
                contour.color = Rgb::of(
                    to[index].color().darker(100 * 255 / std::max(1, contour.color->color().value())));
        }
    });
}

QString nameInColors(const QString& name, const Palette& from, const Palette& to)
{
    QStringList words = name.split(u' ');
    bool isNamed = false;
    for (QString& word : words) {
        const ColorWord* old = colorWordNamed(word);
        const qsizetype index = old != nullptr ? indexOfShade(from, old->color) : -1;
        isNamed = isNamed || index >= 0;
        if (const ColorWord* next = index >= 0 ? colorWordFor(to[index]) : nullptr;
            next != nullptr && next != old)
            word = QLatin1String(next->word);
    }
    if (const ColorWord* first = isNamed ? nullptr : colorWordFor(to.first()))
        words.prepend(QLatin1String(first->word));
    return words.join(u' ');
}

} // namespace kamuro
