#pragma once

#include "core/model/dice.h"
#include "core/model/shape.h"
#include "core/shapes/outline.h"

namespace kamuro {

/// The lines of a shape at diameter 1, tilted and rotated. A sphere gives its rim.
Outline outlineOf(const Shape& shape);
/// Where each of `count` stars stands in a shape of diameter 1, tilted and rotated.
std::vector<Spot> spotsOf(const Shape& shape, int count, Dice dice);

} // namespace kamuro
