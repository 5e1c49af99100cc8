#pragma once

#include "core/model/outline.h"
#include "core/shapes/inks.h"

namespace kamuro {

/// Dots in a picture's colours, as dense as it is bright, in its pixels with y turned up. Any number of them
/// from the first on are a fair sample.
Outline stippleOf(const QImage& image, Paper paper);

} // namespace kamuro
