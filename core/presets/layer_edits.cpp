#include "core/presets/layer_edits.h"

#include "core/base/tr.h"
#include "core/model/preset/figure_defaults.h"
#include "core/model/preset/morphs.h"
#include "core/presets/shape_edits.h"
#include "core/shapes/spots.h"
#include "core/text/color_words.h"
#include "core/text/shown_name.h"
#include <QSet>
#include <algorithm>
#include <span>

namespace kamuro {
namespace {

std::vector<Layer>& listHolding(Preset& preset, LayerId id)
{
    std::vector<Layer>* siblings = &preset.layers;
    forEachLayer(preset.layers, [&](Layer& layer) {
        if (std::ranges::count(layer.children, id, &Layer::id) > 0)
            siblings = &layer.children;
        if (std::ranges::count(layer.morphs, id, &Layer::id) > 0)
            siblings = &layer.morphs;
    });
    return *siblings;
}

void darken(Layer& figure)
{
    figure.brightness = 0;
    figure.sparks = {};
    figure.laterSparks = {};
}

/// Darkens all layers except `kept` and its children. They are still simulated, as one may be its parent.
/// Returns true if `kept` is in this tree.
bool keepOnly(std::vector<Layer>& layers, LayerId kept)
{
    bool found = false;
    for (Layer& layer : layers) {
        if (layer.id == kept || keepOnly(layer.children, kept)) {
            layer.hidden = false;
            found = true;
        }
        if (layer.id != kept) {
            darken(layer);
            std::ranges::for_each(layer.morphs, darken);
        }
    }
    return found;
}

/// The next colour of a cycle in which each contrasts with the one before.
Rgb pistilColorIn(Rgb outer)
{
    static const Palette round{{0xffc070}, {0x5258ff}, {0xff002f}, {0x00ff90}, {0xf0f4ff}};
    const auto nearest =
        std::ranges::min_element(round, {}, [&](Rgb color) { return distanceBetween(color, outer); });
    return round[(nearest - round.begin() + 1) % round.size()];
}

bool isGolden(Rgb color)
{
    const int hue = color.color().hue();
    return hue > 15 && hue < 70;
}

QString sideOf(const Layer& layer)
{
    const Vec3 offset = layer.offset;
    if (std::abs(offset.x) > 0.3 * std::abs(offset.y))
        return offset.x < 0 ? Tr::tr("Left") : Tr::tr("Right");
    if (offset.y != 0)
        return offset.y < 0 ? Tr::tr("Bottom") : Tr::tr("Top");
    return Tr::tr("Centre");
}

QString colorNameOf(const Layer& layer)
{
    const ColorWord* word = colorWordFor(layer.color);
    return word != nullptr ? shownName(word->word) : Tr::tr("Dark");
}

/// Words that distinguish layers of the same title: their places, their colours, or else numbers.
QStringList qualifiersOf(const QList<const Layer*>& layers)
{
    if (layers.size() == 1)
        return {QString()};
    QStringList qualifiers;
    for (const auto markOf : {sideOf, colorNameOf}) {
        qualifiers.clear();
        for (const Layer* layer : layers)
            qualifiers.append(markOf(*layer));
        if (qualifiers.removeDuplicates() == 0)
            return qualifiers;
    }
    qualifiers.clear();
    while (qualifiers.size() < layers.size())
        qualifiers.append(QString::number(qualifiers.size() + 1));
    return qualifiers;
}

} // namespace

Layer layerBeside(const Layer& sibling)
{
    Layer layer;
    // Spheres make pistils, each well inside the last.
    layer.diameter = std::max(
        1.0, std::round(std::min(sibling.span(), diameters.max) * sibling.shape.kind().innerDiameter));
    // A figure goes around a text, and not into it.
    if (sibling.shape.is<form::Text>())
        layer.diameter.automatic = true;
    if (sibling.depth == 0)
        layer.stars = std::clamp(*sibling.stars * 2 / 3, 30, 200);
    if (sibling.shape.is<form::Sphere>() && !sibling.motion.onSpring()) {
        layer.scatter = std::min(0.04, *sibling.scatter);
        layer.size = std::max(starSizes.min, std::round(*sibling.size * 8.5) / 10);
    }
    // The default gold is kept, unless the sibling is a sphere or is gold too.

    if (sibling.shape.is<form::Sphere>() || isGolden(sibling.color))
        layer.color = pistilColorIn(sibling.color);
    return layer;
}

void encircleSibling(Layer& layer, const Preset& preset)
{
    constexpr double margin = 1.15;
    constexpr double innerRing = 0.86;
    const auto isRing = [](const Layer& any) { return any.shape.is<form::Ring, form::DoubleRing>(); };
    const auto sibling = std::ranges::find_if(preset.layers, [&](const Layer& other) {
        return other.id != layer.id && other.shape.isFigure() && !isRing(other) &&
               !other.shape.is<form::Text>() && other.offset == layer.offset &&
               *layerBeside(other).diameter == *layer.diameter;
    });
    if (!isRing(layer) || layer.depth > 0 || layer.isMorph() || layer.diameter.automatic ||
        sibling == preset.layers.end())
        return;
    double radius = 0;
    for (const Contour& contour : outlineOf(sibling->shape)) {
        for (const Vec3& point : contour.points)
            radius = std::max(radius, point.length() * *sibling->diameter);
    }
    if (auto* rings = std::get_if<form::DoubleRing>(&layer.shape.form)) {
        rings->ratio = innerRing;
        radius /= innerRing;
    }
    layer.diameter = std::min(std::round(2 * margin * radius), diameters.max);
    layer.stars.automatic = true;
}

Layer childFor(const Layer& parent)
{
    Layer layer;
    layer.stars = 6;
    layer.color = hueTurned(parent.color, 0.12);
    return layer;
}

Result<Layer> morphFollowing(const Layer& figure, std::size_t shapeType)
{
    constexpr Rgb heartRed{0xff1840};
    const Layer plain;
    Layer morph = morphAfter(figure);
    const bool isFirstHeart = shapeType == indexIn<Form, form::Heart> && !figure.shape.is<form::Heart>();
    morph.color =
        isFirstHeart ? heartRed : (isGolden(figure.color) ? pistilColorIn(figure.color) : plain.color);
    morph.colorBy = plain.colorBy;
    morph.palette.clear();
    morph.changes.clear();
    morph.hold = plain.hold;
    morph.stars = plain.stars;
    morph.size = plain.size;
    if (figure.shape.is<form::Text>())
        morph.diameter = plain.diameter;
    if (shapeType == figure.shape.form.index() || needsInput(shapeType))
        return morph;
    if (morph.brightness == usualBrightness(figure.shape))
        morph.brightness = plain.brightness;
    const Result<> result = setForm(morph, newForm(shapeType));
    return result ? Result<Layer>(morph) : result.error();
}

Layer twinOf(Layer layer)
{
    renewIds(layer);
    return layer;
}

void insertAfter(Preset& preset, LayerId sibling, const Layer& layer)
{
    std::vector<Layer>& siblings = listHolding(preset, sibling);
    const auto found = std::ranges::find(siblings, sibling, &Layer::id);
    siblings.insert(found == siblings.end() ? found : found + 1, layer);
}

void removeLayer(Preset& preset, LayerId layer)
{
    std::erase_if(listHolding(preset, layer), [&](const Layer& other) { return other.id == layer; });
}

void moveLayer(Preset& preset, LayerId layer, int places)
{
    std::vector<Layer>& siblings = listHolding(preset, layer);
    const auto from = std::ranges::find(siblings, layer, &Layer::id);
    const std::ptrdiff_t to =
        std::clamp<std::ptrdiff_t>(from - siblings.begin() + places, 0, std::ssize(siblings) - 1);
    Layer moving = std::move(*from);
    siblings.erase(from);
    siblings.insert(siblings.begin() + to, std::move(moving));
}

void mirror(Layer& layer)
{
    const auto opposite = [](double value) { return 0.0 - value; };
    layer.offset.x = opposite(layer.offset.x);
    layer.shape.flipped = !layer.shape.flipped;
    layer.shape.rotation = opposite(layer.shape.rotation);
    layer.shape.turn = opposite(layer.shape.turn);
    layer.motion.recordedPath = moved(layer.motion.recordedPath,
                                      [&](Vec3 point) { return Vec3{opposite(point.x), point.y, point.z}; });
    for (Keyframes* keys : {&layer.animation.x, &layer.animation.rotation, &layer.animation.turn}) {
        for (CurvePoint& key : *keys)
            key.value = opposite(key.value);
    }
    layer.sweepAngle = opposite(layer.sweepAngle);
    if (layer.sweepWay != SweepWay::Centre)
        layer.sweep = opposite(layer.sweep);
    std::ranges::for_each(layer.morphs, mirror);
}

Preset soloed(Preset preset, LayerId layer)
{
    keepOnly(preset.layers, preset.ownerOf(layer));
    return preset;
}

std::vector<Layer> copiesOf(const Preset& preset, const QList<LayerId>& layers)
{
    std::vector<Layer> copies;
    QSet<LayerId> contained;
    forEachFigure(preset.layers, [&](const Layer& layer) {
        if (!layers.contains(layer.id) || contained.contains(layer.id))
            return;
        forEachFigure(std::span(&layer, 1), [&](const Layer& part) { contained.insert(part.id); });
        copies.push_back(twinOf(layer));
        copies.back().transition.reset();
    });
    return copies;
}

QHash<LayerId, QString> titlesOf(const Preset& preset)
{
    QHash<QString, QList<const Layer*>> namesakes;
    forEachFigure(preset.layers, [&](const Layer& layer) { namesakes[titleOf(layer)].append(&layer); });
    QHash<LayerId, QString> titles;
    for (const auto [title, layers] : namesakes.asKeyValueRange()) {
        const QStringList qualifiers = qualifiersOf(layers);
        for (qsizetype index = 0; index < layers.size(); ++index)
            titles.insert(layers[index]->id,
                          qualifiers[index].isEmpty() ? title : title + " · " + qualifiers[index]);
    }
    return titles;
}

} // namespace kamuro
