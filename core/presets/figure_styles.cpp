#include "core/presets/figure_styles.h"

#include "core/shapes/spots.h"
#include <QTextBoundaryFinder>

namespace kamuro {

const Fire& fireOf(const Preset& style)
{
    return style.layers.front().fire;
}

Preset styleOf(const Fire& fire, const QString& name)
{
    return {.name = name, .layers = {{.shape = {form::Heart()}, .fire = fire}}};
}

void setFireOfAll(Preset& preset, const Fire& fire)
{
    forEachFigure(preset.layers, [&](Layer& layer) {
        if (layer.canHaveFire())
            layer.fire = fire;
    });
}

Preset sampleOf(Layer layer, const Preset& owner)
{
    layer.hidden = false;
    layer.children.clear();
    layer.morphs.clear();
    layer.transition.reset();
    layer.animation = {};
    layer.emission = {};
    layer.offset = {};
    // The hold time is made explicit, since the automatic one depends on the other layers.
    layer.hold = *layer.hold;
    if (auto* text = std::get_if<form::Text>(&layer.shape.form)) {
        const Shape whole = layer.shape;
        text->text = text->text.trimmed();
        text->text.truncate(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, text->text).toNextBoundary());
        layer.diameter.automatic = true;
        layer.stars.automatic = true;
        if (!prepare(layer.shape))
            layer.shape = whole;
        else
            layer.shape.detail = detailOf(layer.shape);
    }
    return {.caliber = owner.caliber, .flash = {0, false}, .tail = {}, .layers = {layer}};
}

} // namespace kamuro
