#pragma once

#include "core/model/outline.h"

namespace kamuro {

/// The distance between the rows of a honeycomb whose points are 1 apart.
constexpr double honeycombRow = 0.8660254;

/// The place of one star in a shape.
struct Spot {
    Vec3 place;
    std::optional<Rgb> color; ///< That of its contour.
    int stroke = 0;           ///< The number of its contour.
    bool isInside = false;    ///< It fills an area, and is on no line.
};

/// How many corners and loose ends the outline has; a smooth loop counts as one.
int cornersOf(const Outline& outline);
/// Exactly `count` stars, evenly spaced along the outline, with one on each corner and loose end
/// where there are enough of them. An empty outline has none.
std::vector<Spot> placeAlongOutline(const Outline& outline, int count);

} // namespace kamuro
