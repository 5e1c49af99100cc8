#include "core/edit/recoloring.h"

#include "core/format/built_in.h"
#include "core/model/color_words.h"
#include "core/sim/spark_look.h"
#include <QRegularExpression>
#include <algorithm>

namespace kamuro {
namespace {

/// The lines of a shape that have colours of their own, or null.
Outline* inksOf(Layer& layer)
{
    if (*layer.colorBy != ColorBy::Stroke)
        return nullptr;
    if (auto* picture = std::get_if<form::Picture>(&layer.shape.form))
        return &picture->outline;
    auto* drawing = std::get_if<form::Drawing>(&layer.shape.form);
    return drawing != nullptr ? &drawing->strokes : nullptr;
}

/// All but those of its lines.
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

Palette layerColorsOf(Preset preset)
{
    Palette colors;
    forEachLayer(preset.layers, [&](Layer& layer) {
        for (const Rgb* color : colorsIn(layer))
            colors.append(*color);
    });
    return colors;
}

const ColorWord* entryFor(const QString& word)
{
    const auto found =
        std::ranges::find(colorWords(), word == u"Golden" ? QStringLiteral("Gold") : word, &ColorWord::word);
    return found != colorWords().end() ? &*found : nullptr;
}

/// Without the number of a copy.
QStringList wordsOf(QString name)
{
    static const QRegularExpression counter(QStringLiteral(" \\d{1,2}$"));
    return name.remove(counter).split(u' ');
}

bool isBuiltInName(const QStringList& words)
{
    const auto alike = [](const QString& first, const QString& second) {
        return first == second || (entryFor(first) != nullptr && entryFor(second) != nullptr);
    };
    return std::ranges::any_of(builtInPresets(), [&](const PresetRef& preset) {
        return std::ranges::equal(wordsOf(preset->name), words, alike);
    });
}

} // namespace

Palette mainColorsOf(const Preset& preset)
{
    Palette colors;
    const auto add = [&](Rgb color) {
        const ColorWord* word = colorWordFor(color);
        if (word != nullptr && std::ranges::count(colors, word, colorWordFor) == 0)
            colors.append(color);
    };
    std::vector<Layer> layers = preset.layers;
    forEachLayer(layers, [&](Layer& layer) {
        if (layer.hidden || !layer.shines())
            return;
        if (const Outline* inks = inksOf(layer)) {
            for (const Contour& contour : *inks)
                add(contour.color.value_or(layer.color));
        }
        for (const Rgb* color : colorsIn(layer)) {
            if (color != &layer.color || inksOf(layer) == nullptr)
                add(*color);
        }
    });
    return colors.isEmpty() ? Palette{signatureColor(preset)} : colors;
}

void recolor(Preset& preset, Rgb from, Rgb to)
{
    const auto matches = [word = colorWordFor(from)](Rgb color) { return colorWordFor(color) == word; };
    forEachLayer(preset.layers, [&](Layer& layer) {
        // In a willow or a fountain it is the sparks that are seen.
        constexpr double dimStars = 0.7;
        if (matches(layer.color) && layer.sparks.shown() &&
            (layer.brightness < dimStars || isBareMetal(layer.color, layer.sparks)))
            layer.sparks.type = SparkType::Colored;
        for (Rgb* color : colorsIn(layer)) {
            if (matches(*color))
                *color = to;
        }
        Outline* inks = inksOf(layer);
        if (inks == nullptr)
            return;
        for (Contour& contour : *inks) {
            if (contour.color && matches(*contour.color))
                contour.color =
                    Rgb::of(to.color().darker(100 * 255 / std::max(1, contour.color->color().value())));
        }
    });
}

QString followingName(const Preset& before, const Preset& edited)
{
    const auto isSame = [](const Layer& first, const Layer& second) { return first.id == second.id; };
    const Palette old = layerColorsOf(before);
    const Palette now = layerColorsOf(edited);
    QStringList words = wordsOf(before.name);
    if (old == now || old.size() != now.size() || !std::ranges::equal(before.layers, edited.layers, isSame) ||
        !isBuiltInName(words))
        return before.name;
    // Each word stands for the colour that was nearest to it, and that no earlier word stands for.
    QList<qsizetype> left(old.size());
    std::iota(left.begin(), left.end(), 0);
    for (QString& word : words) {
        const ColorWord* entry = entryFor(word);
        if (entry == nullptr || left.isEmpty())
            continue;
        const qsizetype index = std::ranges::min(
            left, {}, [&](qsizetype other) { return distanceBetween(old[other], entry->color); });
        left.removeOne(index);
        if (const ColorWord* next = colorWordFor(now[index]);
            next != nullptr && next != colorWordFor(old[index]))
            word = QLatin1String(next->word);
    }
    return words == wordsOf(before.name) ? before.name : words.join(u' ');
}

} // namespace kamuro
