#pragma once

#include "core/render/image/plane.h"
#include "core/render/light/splat.h"

#include <span>

/// SIMD kernels on the pixels of one tile.
namespace kamuro {

/// Light fainter than this is set to zero. It would not show, and would decay into slow subnormals.
constexpr float faintestLight = 2.5e-5F;

/// Adds splats, times `gain`, to the tile whose top left pixel is `corner`. It must have its lower margin.
void drawSplats(std::span<const Splat> splats, QPoint corner, float gain, float* pixels);
/// Zeroes the faintest light, and says whether any other is left.
bool sweepTrails(float* trails);

/// Where a tile's finished light goes.
struct TileOutputs {
    tile::Packed* packed = nullptr;
    Planes* reduced = nullptr; ///< Gets the mean of each square of pixels.
    QPoint corner;             ///< The tile's top left pixel in `reduced`.
};
/// Writes out trails · gain + fresh, and leaves `fresh` dark. `trails` is null where there are none.
void finishLight(const float* trails, float gain, float* fresh, const TileOutputs& outputs);

} // namespace kamuro
