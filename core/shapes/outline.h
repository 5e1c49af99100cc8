#pragma once

#include "core/model/color.h"
#include "core/model/vec3.h"

#include <optional>
#include <vector>

namespace kamuro {

/// One unbroken line of a figure. It is closed when it ends where it began.
struct Contour {
    std::vector<Vec3> points;
    std::optional<Rgb> color; ///< Where it differs from the layer's.

    double length() const;
    bool closed() const;
};

using Outline = std::vector<Contour>;

/// The place of one star in a shape.
struct Spot {
    Vec3 place;
    std::optional<Rgb> color;
};

double lengthOf(const Outline& outline);
/// Scales an outline about the origin, so that the larger of its width and height is 1.
Outline unitSized(Outline outline);
/// Exactly `count` stars, evenly spaced along the outline, with one on each corner and loose end
/// where there are enough of them. An empty outline has none.
std::vector<Spot> spaceStars(const Outline& outline, int count);

} // namespace kamuro
