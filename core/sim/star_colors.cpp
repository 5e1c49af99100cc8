#include "core/sim/star_colors.h"

#include <algorithm>

namespace kamuro {

namespace {

/// In a filled shape, different colours become different shades of the metal.
void turnToMetal(std::vector<Rgb>& colors, Rgb metal, bool isArea)
{
    constexpr float darkestShade = 0.04F;
    const auto lightnessOf = [](Rgb color) { return static_cast<float>(qGray(color.code) + 1); };
    float lightest = 1;
    for (const Rgb color : colors)
        lightest = std::max(lightest, lightnessOf(color));
    for (Rgb& color : colors)
        color = isArea ? colorOf(lightOf(metal) *
                                 std::max(darkestShade, std::pow(lightnessOf(color) / lightest, 3.0F)))
                       : metal;
}

/// Clockwise from the top, from 0 to 1.
double clockTurnsAt(Vec3 place)
{
    return std::atan2(-place.x, -place.y) / tau + 0.5;
}

} // namespace

double sweepLagAt(const Layer& layer, Vec3 place)
{
    const Vec3 turned = place.rotated(-radians(layer.sweepAngle));
    if (layer.sweepWay == SweepWay::Clock)
        return layer.sweep * (clockTurnsAt(turned) - 0.5);
    return layer.sweep *
           (layer.sweepWay == SweepWay::Centre ? 2 * std::hypot(place.x, place.y) - 0.5 : turned.x);
}

std::vector<Rgb> starColors(const Layer& layer, const std::vector<Spot>& spots, Rng rng)
{

    const Palette colors = Palette{layer.color} + layer.palette;
    const auto band = [&](double fraction) {
        return colors[std::clamp<qsizetype>(
            static_cast<qsizetype>(fraction * static_cast<double>(colors.size())), 0, colors.size() - 1)];
    };
    // Radii as the audience sees them, or all the stars of a sphere would have one colour.
    const auto radiusOf = [](const Spot& spot) { return std::hypot(spot.place.x, spot.place.y); };
    Range radii{HUGE_VAL, 0};
    for (const Spot& spot : spots)
        radii = {std::min(radii.min, radiusOf(spot)), std::max(radii.max, radiusOf(spot))};

    std::vector<Rgb> chosen;
    for (const Spot& spot : spots) {
        switch (*layer.colorBy) {
        case ColorBy::Layer:
            chosen.push_back(layer.color);
            break;
        case ColorBy::Angle:
            chosen.push_back(band(clockTurnsAt(spot.place)));
            break;
        case ColorBy::Radius:
            chosen.push_back(band((radiusOf(spot) - radii.min) / std::max(radii.max - radii.min, 0.01)));
            break;
        case ColorBy::Stroke:
            chosen.push_back(spot.color.value_or(colors[spot.stroke % colors.size()]));
            break;
        case ColorBy::Mix:
            chosen.push_back(band(rng[chosen.size()].unit()));
            break;
        }
    }
    if (const std::optional<Rgb> metal = layer.metalColor())
        turnToMetal(chosen, *metal, layer.shape.isFilled());
    return chosen;
}

} // namespace kamuro
