#pragma once

#include "core/model/outline.h"
#include "core/shapes/inks.h"

namespace kamuro {

/// Dots in a picture's colours, as dense as it is bright, in its pixels with y turned up.
Outline stippleOf(const QImage& image, Paper paper);
/// So many of the dots, left out so evenly that they keep their shading and neither clump nor leave holes.
Outline thinnedStipple(const Outline& dots, int count);

} // namespace kamuro
