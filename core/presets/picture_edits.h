#pragma once

#include "core/model/preset/shape.h"

namespace kamuro {

/// `place` and `reach` are in the shape at diameter 1, as outlineOf() gives it.
/// Without the strokes and dots within reach of the place. An area goes with its holes.
form::Picture erasedAt(const Shape& shape, Vec3 place, double reach);
/// Without all that has about this colour. No colour is that of its black parts.
form::Picture withoutColor(form::Picture picture, std::optional<Rgb> color);

} // namespace kamuro
