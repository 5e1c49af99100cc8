#pragma once

#include "core/model/preset/shape.h"

namespace kamuro {

/// These measure the outline of a shape, which has a diameter of 1.
Detail detailOfLines(const Outline& outline, const Shape& shape);
Detail detailOfDots(const Outline& dots, const Shape& shape);

} // namespace kamuro
