#pragma once

#include "core/render/dab.h"

#include <span>

/// SIMD kernels on the pixels of one tile.
namespace kamuro {

/// Light fainter than this is set to zero. It would not show, and would decay into slow subnormals.
constexpr float faintestLight = 5e-5F;

/// Adds a bin's light, times `gain`, to the tile whose top left pixel is `corner`.
void drawBin(const Bin& bin, QPoint corner, float gain, float* pixels);
/// Zeroes the faintest light, and says whether any other is left.
bool sweepTrails(float* trails);
void copyTile(const float* pixels, float gain, float* copy);
void packTile(const float* pixels, tile::Packed& packed);
/// Writes the mean of each square of pixels to an image with `reducedRowFloats` floats a row.
void reduceTile(const float* pixels, float* reduced, std::ptrdiff_t reducedRowFloats);

} // namespace kamuro
