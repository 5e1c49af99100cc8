#include "core/model/preset/figure_defaults.h"

#include "core/model/preset/text_lines.h"
#include <algorithm>

namespace kamuro {
namespace {

/// The share of its burn time after which a burst usually has its shape.
constexpr double bloomShare = 0.7;

double longestUsualBloom(const Layer& layer, const Preset& preset)
{
    return bloomShare * (1.2 * typicalFor(layer, preset).burn);
}

bool isTopFigure(const Layer& layer)
{
    return layer.shape.isFigure() && !layer.motion.onSpring() && layer.emission.origin == Origin::Break;
}

/// The largest diameter at which a text fits in the figures around it. `size` is its size at diameter 1.
std::optional<double> roomFor(const Layer& text, QSizeF size, const Preset& preset)
{
    // The shares of a figure's diameter allowed for a text's diagonal, and for its height in a heart.
    constexpr double diagonal = 0.7;
    constexpr double heightInHeart = 0.25;
    std::optional<double> room;
    for (const Layer& other : preset.layers) {
        const double diameter =
            other.diameter.automatic ? typicalShell(preset.caliber).diameter : *other.diameter;
        if (!isTopFigure(other) || !preset.showsBeside(other, text) || other.shape.is<form::Text>() ||
            other.id == preset.ownerOf(text.id) || (other.offset - text.offset).length() > 0.25 * diameter)
            continue;
        const double share =
            std::min(diagonal / std::hypot(size.width(), size.height()),
                     other.shape.is<form::Heart>() ? heightInHeart / size.height() : HUGE_VAL);
        room = std::max(room.value_or(diameters.min), share * diameter);
    }
    return room;
}

bool hasFineLines(const Shape& shape)
{
    return shape.isTraced() || shape.isMadeSolid();
}

double ownHold(const Layer& layer)
{
    constexpr double readingSeconds = 3;
    constexpr double animatedSeconds = 4;
    constexpr double morphedSeconds = 2;
    if (!layer.hold.automatic)
        return *layer.hold;
    if (layer.isMorph() || !layer.morphs.empty())
        return layer.shape.is<form::Text>() ? readingSeconds : morphedSeconds;
    if (!layer.animation.isEmpty())
        return animatedSeconds;
    const bool takesTime = layer.shape.isTraced() || layer.shape.isReadySolid() ||
                           layer.shape.isMadeSolid() || layer.isWritten();
    return takesTime ? readingSeconds : 0;
}

/// With its morphs, whose own holds may not be resolved yet.
double wholeHold(const Layer& layer)
{
    double seconds = ownHold(layer);
    for (const Layer& morph : layer.morphs)
        seconds += morph.transition.value_or(Transition()).duration + ownHold(morph);
    return seconds;
}

} // namespace

TypicalShell typicalFor(const Layer& layer, const Preset& preset)
{
    TypicalShell typical = typicalShell(preset.caliber);
    for (int level = 0; level < layer.depth; ++level)
        typical = {
            0, 0, typical.diameter * 0.25, typical.stars * 0.08, typical.burn * 0.5, typical.starSize * 0.8};
    return typical;
}

bool needsDetail(const Layer& layer)
{
    const Shape& shape = layer.shape;
    if (!shape.isFigure())
        return false;
    return (layer.stars.automatic &&
            (shape.isOwn() || shape.isReadySolid() || shape.isMadeSolid() || layer.offset != Vec3())) ||
           (layer.size.automatic && hasFineLines(shape));
}

double usualDiameter(const Layer& layer, const Preset& preset)
{
    const double typical = typicalFor(layer, preset).diameter;
    const auto* text = std::get_if<form::Text>(&layer.shape.form);
    if (text == nullptr || sizeOf(text->outline) == 0)
        return typical;
    const QRectF bounds = boundsOf(text->outline);
    if (const std::optional<double> room = roomFor(layer, bounds.size() / sizeOf(text->outline), preset);
        room && text->fit && layer.depth == 0)
        return std::min(*room, diameters.max);
    // A long line is made wider, so that its letters stay tall enough to read.
    const double height = bounds.height() / static_cast<double>(text->fit ? linesOf(*text).size() : 1);
    return std::min(diameters.max, typical * std::clamp(0.3 / height, 1.0, 2.5));
}

int usualStars(const Layer& layer, const Preset& preset)
{
    const Shape& shape = layer.shape;
    const TypicalShell typical = typicalFor(layer, preset);
    if (!shape.isFigure() || layer.depth > 0)
        return std::max(4, qRound(typical.stars * (shape.is<form::Cone>() ? 0.5 : 1)));
    if (shape.isTraced())
        return std::max(1, shape.detail.stars);
    // More stars than fit side by side would only merge into an overexposed patch.
    const int fitting =
        std::max(1, qRound(shape.detail.corners + shape.detail.length * *layer.diameter / typical.starSize));
    if (shape.isOwn() || shape.isReadySolid() || shape.isMadeSolid())
        return std::clamp(shape.detail.stars, 1, fitting);
    const int stars = shape.is<form::Ring, form::Ellipse, form::Heart, form::Polygon>()
                          ? std::max(24, 4 * qRound(typical.stars * 0.09))
                          : std::max(60, 4 * qRound(typical.stars * 0.16));
    // A part of a composed figure may be very small.
    return layer.offset == Vec3() ? stars : std::min(stars, fitting);
}

double usualBurn(const Layer& layer, const Preset& preset)
{
    const double typical = typicalFor(layer, preset).burn;
    return layer.standsStill() && !layer.bloom.automatic
               ? std::clamp(*layer.bloom / bloomShare, typical, burnTimes.max)
               : typical;
}

double usualBloom(const Layer& layer, const Preset& preset)
{
    return std::min(bloomShare * *layer.burn, longestUsualBloom(layer, preset));
}

double driftTimeOf(const Layer& layer, const Preset& preset)
{
    return layer.standsStill() ? std::min(*layer.bloom, longestUsualBloom(layer, preset)) : *layer.bloom;
}

double usualHold(const Layer& layer, const Preset& preset)
{
    if (layer.isMorph() || !layer.morphs.empty())
        return ownHold(layer);
    // The figures of one shell share the longest hold time.
    double seconds = layer.animation.isEmpty() ? 0 : ownHold(layer);
    for (const Layer& other : preset.layers) {
        if (layer.depth == 0 && isTopFigure(layer) && isTopFigure(other) &&
            (other.id == layer.id || preset.showsBeside(other, layer))) {
            // The hold is extended for another figure that blooms slowly.
            const bool isSlower = other.id != layer.id && !other.bloom.automatic && ownHold(other) > 0;
            seconds = std::max(seconds,
                               wholeHold(other) + (isSlower ? std::max(0.0, *other.bloom - *layer.burn) : 0));
        }
    }
    return seconds;
}

double usualStarSize(const Layer& layer, const Preset& preset)
{
    // Stars shrink where they would run together.
    const double usual = typicalFor(layer, preset).starSize;
    const Shape& shape = layer.shape;
    if (!hasFineLines(shape))
        return usual;
    const double onLines = *layer.diameter * shape.detail.length / *layer.stars;
    const double gap = std::max(onLines, *layer.diameter * std::sqrt(shape.detail.area / *layer.stars));
    // Wide, dim stars make up an area of colour.
    if (shape.is<form::Picture>() && shape.isFilled() && layer.depth == 0)
        return std::clamp(1.6 * gap, starSizes.min, starSizes.max);
    const auto* text = std::get_if<form::Text>(&shape.form);
    const bool isFitted = text != nullptr ? text->fit : !shape.is<form::Picture>();
    return std::clamp(0.8 * (isFitted ? gap : onLines),
                      std::max(starSizes.min, (isFitted ? 0.25 : 0.4) * usual), usual);
}

std::pair<double, double> usualOrientation(const Shape& shape)
{
    return shape.isReadySolid() && !shape.is<form::FullHeart>() ? std::pair(-24.0, 30.0)
                                                                : std::pair(0.0, 0.0);
}

double usualBrightness(const Shape& shape)
{
    if (!shape.is<form::Picture>())
        return 1;
    return shape.isFilled() ? 0.1 : 0.7;
}

} // namespace kamuro
