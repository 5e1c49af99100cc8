#include "core/sim/star_colors.h"

#include <algorithm>

namespace kamuro {

std::vector<Rgb> starColors(const Layer& layer, const std::vector<Spot>& spots, Rng rng)
{
    if (const std::optional<Rgb> metal = layer.metalColor())
        return {spots.size(), *metal};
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
        case ColorBy::Angle: // Clockwise from the top.
            chosen.push_back(band(std::atan2(-spot.place.x, -spot.place.y) / tau + 0.5));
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
    return chosen;
}

} // namespace kamuro
