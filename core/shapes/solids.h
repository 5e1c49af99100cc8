#pragma once

#include "core/model/preset/shape.h"

namespace kamuro {

/// The lines of each built-in solid about its centre, at any size.
Outline trace(const form::Cube& cube);
Outline trace(const form::Torus& torus);
Outline trace(const form::Globe& globe);
Outline trace(const form::FullHeart& heart);

/// The outline at the front and at the back, joined at its corners. `thickness` is a fraction of its size.
Outline extruded(const Outline& outline, double thickness);
/// Copies of the outline turned about the y axis, with a ring through each of its main corners.
Outline lathed(const Outline& outline);

} // namespace kamuro
