#pragma once

#include "core/base/rng.h"
#include "core/model/preset/shape.h"
#include "core/shapes/spacing.h"

namespace kamuro {

/// How the lines of a shape, in their own units, are brought to a diameter of 1.
struct Fitting {
    double size = 0;
    /// The point that is put at the layer's position: the origin, unless the figure lies away from it.
    Vec3 centre;
};

/// Computes the outline of a text or a formula. Fails if the shape is empty or has
/// too many points.
Result<> prepare(Shape& shape);
/// These are for a figure that has been prepared.
Detail detailOf(const Shape& shape);
Fitting fittingOf(const Shape& shape);
/// The lines of a shape at diameter 1, in its orientation. For a sphere or a cone, its silhouette.
Outline outlineOf(const Shape& shape);
/// The shape with its stars on its lines alone.
Shape unfilled(Shape shape);
/// A shape of few points that approximates the convex hull of this one.
Shape hullOf(Shape shape);
/// Where each of `count` stars stands in a shape of diameter 1, in its orientation.
std::vector<Spot> spotsOf(const Shape& shape, int count, Rng rng);

} // namespace kamuro
