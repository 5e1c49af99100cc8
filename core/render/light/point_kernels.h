#pragma once

#include "core/render/light/splat.h"

#include <span>

/// SIMD kernels that sort points of light into tiles and draw them.
namespace kamuro {

/// Packs points for the tiles that they touch, of which a row has `columns`. They must lie within the
/// picture.
void tilePoints(const LoosePoints& loose, int columns, TiledPoints& points);
/// Adds points, times `gain`, to a tile. `pixels` must have its margins.
void drawPoints(std::span<const PointSplat> points, float gain, float* pixels);

} // namespace kamuro
