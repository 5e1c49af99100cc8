#pragma once

#include "core/model/outline.h"
#include "core/shapes/inks.h"

namespace kamuro {

/// Dots in a picture's colours, denser where it is brighter. Coordinates are its pixels, with y up.
Outline stippleOf(const QImage& image, Paper paper);
/// Reduces the dots to `count`, evenly, so that they keep their shading and neither clump nor leave holes.
Outline thinnedStipple(const Outline& dots, int count);

} // namespace kamuro
