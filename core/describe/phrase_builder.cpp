#include "core/describe/phrase_builder.h"

#include "core/base/limits.h"
#include "core/model/preset/caliber.h"
#include "core/model/preset/recaliber.h"

#include <algorithm>

namespace kamuro {
namespace {

/// An effect's preset at another calibre, with as many stars and as long a trail as suit that.
Preset sizedEffect(const word::Effect& effect, const ShotParameters& order)
{
    Preset preset = order.lasting && effect.lasting ? *effect.lasting : *effect.preset;
    const TypicalShell own = typicalShell(preset.caliber);
    const TypicalShell wanted = typicalShell(order.caliber);
    const bool sprays = preset.layers.front().emission.duration > 1;
    if (!sprays)
        recaliber(preset, order.caliber);
    preset.caliber = order.caliber;
    const double ratio = sprays ? 1 : wanted.diameter / own.diameter;
    forEachLayer(preset.layers, [&](Layer& layer) {
        layer.id = LayerId::fresh();
        if (!sprays && *layer.stars > 8)
            layer.stars = std::max(
                std::min(*layer.stars, layer.shape.isFigure() ? 36 : 9),
                qRound(*layer.stars * std::pow(wanted.stars / own.stars, layer.depth == 0 ? 0.9 : 0.4)));
        layer.sparks.life *= sprays ? 1 : wanted.burn / own.burn;
        layer.sparks.spread *= std::sqrt(ratio);
        layer.emission.width *= ratio;
        layer.emission.height *= ratio;
    });
    effect.tweak.apply(preset.layers.front(), preset);
    return *resolveDefaults(preset);
}

/// Whether a colour word only changes the sparks here, as another gives the colour.
bool yieldsIn(const Phrase& phrase, const Word* color)
{
    return colorOf(color).yields &&
           std::ranges::any_of(phrase.colors, [](const Word* other) { return !colorOf(other).yields; });
}

Palette colorsOf(const Phrase& phrase)
{
    Palette colors;
    for (const Word* word : phrase.colors) {
        for (const Rgb color : colorOf(word).colors) {
            if (!colors.contains(color) && !yieldsIn(phrase, word))
                colors.append(color);
        }
    }
    return colors.mid(0, limits::colorsInList);
}

} // namespace

SparkType trailOf(const Phrase& phrase)
{
    SparkType trail = SparkType::None;
    for (const Word* word : phrase.colors) {
        if (colorOf(word).trail == SparkType::None)
            continue;
        if (!colorOf(word).yields)
            return colorOf(word).trail;
        trail = colorOf(word).trail;
    }
    return trail;
}

void copyLook(Layer& layer, const Layer& lender)
{
    if (lender.sparks.shown() && layer.sparks.shown() && lender.sparks.glitter > 0.5) {
        layer.sparks.glitter = lender.sparks.glitter;
    } else if (lender.sparks.shown()) {
        const double amount = layer.sparks.shown() ? layer.sparks.amount : lender.sparks.amount;
        layer.sparks = lender.sparks;
        layer.sparks.amount = amount;
    }
    if (lender.motion.swerves())
        layer.motion = lender.motion;
    if (*lender.colorBy == ColorBy::Angle) {
        layer.color = lender.color;
        layer.palette = lender.palette;
        layer.colorBy = ColorBy::Angle;
    }
    if (lender.sweep != 0) {
        layer.changes = lender.changes;
        layer.sweep = lender.sweep;
        layer.blend = lender.blend;
    }
    if (!lender.children.empty()) {
        layer.children = lender.children;
        std::ranges::for_each(layer.children, renewIds);
        layer.burn = std::min(*layer.burn, 1.5 * *lender.burn);
        layer.burnSpread = std::max(layer.burnSpread, lender.burnSpread);
    }
    if (lender.strobe > 0)
        layer.brightness = std::max(layer.brightness, 0.8);
    layer.strobe = std::max(layer.strobe, lender.strobe);
    if (*lender.size > 1.3 * *layer.size)
        layer.stars = std::min(*layer.stars, *lender.stars);
    layer.size = std::max(*layer.size, *lender.size);
}

void colorLayer(Layer& layer, const Phrase& phrase)
{
    const Palette colors = colorsOf(phrase);
    if (colors.isEmpty())
        return;
    const SparkType trail = trailOf(phrase);
    const bool allMetal = std::ranges::all_of(
        phrase.colors, [](const Word* word) { return colorOf(word).trail != SparkType::None; });
    const bool isTip = phrase.isOnly("tip");
    const bool keepsSharing = *layer.colorBy == ColorBy::Stroke || *layer.colorBy == ColorBy::Angle;
    // The fire style of the built-in preset would hide these colours.
    if (layer.hasFire())
        layer.fire = {};
    layer.color = colors.first();
    layer.palette = colors.mid(1);
    layer.colorBy = colors.size() == 1 ? ColorBy::Layer : keepsSharing ? *layer.colorBy : ColorBy::Mix;
    if (layer.emission.duration > 1)
        layer.changes.clear();
    if (layer.sweep != 0 && !layer.changes.isEmpty())
        layer.changes.last().color = colors.last();
    if (trail != SparkType::None && !isTip && layer.emission.duration == 0 && layer.strobe == 0 &&
        (layer.sparks.type != SparkType::Charcoal || trail == SparkType::Silver)) {
        layer.sparks.brightness *= trail == SparkType::Silver && layer.sparks.type != trail ? 0.6 : 1;
        layer.sparks.type = trail;
    }
    // A colour must show: the stars of a trail effect are otherwise too dim for it.
    if (!allMetal && layer.brightness > 0 && layer.emission.duration == 0) {
        layer.brightness = std::max(layer.brightness, 1.1);
        layer.sparks.brightness *= 0.6;
        if (layer.sparks.shown() && trail == SparkType::None &&
            (layer.sparks.glitter > 0.5 || *layer.stars < 30))
            layer.sparks.type = SparkType::Colored;
    }
    for (Layer& child : layer.children) {
        if (*child.burn > 0.3)
            colorLayer(child, phrase);
    }
}

Preset builtPhrase(Phrase phrase, const ShotParameters& order)
{
    constexpr double oppositeHue = 0.45;
    const Word* form = phrase.form();
    if (phrase.colors.isEmpty() && !effectOf(form).color.isEmpty())
        phrase.colors = {wordSpelled(effectOf(form).color)};
    Preset preset = sizedEffect(effectOf(form), order);
    if (!phrase.colors.isEmpty() && preset.randomHue) {
        preset.randomHue = false;
        preset.layers.resize(1);
    }
    Layer& layer = preset.layers.front();
    for (const Word* other : std::as_const(phrase.effects)) {
        if (other == form)
            continue;
        const Preset lender = sizedEffect(effectOf(other), {order.caliber});
        copyLook(layer, lender.layers.front());
        preset.lift.whistle = preset.lift.whistle || lender.lift.whistle;
        if (*lender.flash > 1)
            preset.flash = *lender.flash;
    }
    colorLayer(layer, phrase);
    layer.name = form->title.left(1).toUpper() + form->title.mid(1);
    for (const Word* color : std::as_const(phrase.colors)) {
        if (yieldsIn(phrase, color))
            colorOf(color).tweak.apply(layer, preset);
    }
    for (const auto& [trait, strength] : std::as_const(phrase.traits))
        std::get<word::Trait>(trait->meaning).tweak.apply(layer, preset, strength);
    // Colouring by angle needs a second colour.
    if (*layer.colorBy == ColorBy::Angle && layer.palette.isEmpty())
        layer.palette = {hueTurned(layer.color, oppositeHue)};
    // The tail of a comet or a mine is the trail of its stars.
    if (!preset.lift.hasHeight() && !preset.tail.shown())
        layer.sparks.type = SparkType::None;
    return preset;
}

} // namespace kamuro
