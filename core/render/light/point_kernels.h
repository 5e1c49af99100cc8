#pragma once

#include "core/render/light/splat.h"

/// SIMD kernels that take points of light to the pixels of their tiles.
namespace kamuro {

/// Moves the loose points into the bins of the tiles that they touch. They must lie within the picture.
void sortPoints(SplatBins& bins);
/// Adds points, times `gain`, to a tile. `pixels` must have its margins.
void drawPoints(std::span<const PointSplat> points, Medium medium, float gain, float* pixels);

} // namespace kamuro
