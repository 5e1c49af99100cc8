#pragma once

#include "core/model/preset/shape.h"

namespace kamuro {

/// The picture without the strokes and dots within `reach` of `place`. An area is removed with its holes.
/// Both are measured in the shape at diameter 1, as outlineOf() gives it.
form::Picture erasedAt(const Shape& shape, Vec3 place, double reach);
/// The picture without the parts of about this colour. An empty `color` selects its black parts.
form::Picture withoutColor(form::Picture picture, std::optional<Rgb> color);

} // namespace kamuro
