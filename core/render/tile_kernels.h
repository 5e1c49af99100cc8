#pragma once

#include "core/render/dab.h"

#include <span>

/// SIMD kernels on the pixels of one tile.
namespace kamuro {

/// Light fainter than this is set to zero. It would not show, and would decay into slow subnormals.
constexpr float faintestLight = 1e-5F;

/// Adds the dabs to the tile whose top left pixel is `corner`.
void drawDabs(std::span<const Dab> dabs, QPoint corner, float* pixels);
void drawSpecks(std::span<const Speck> specks, float* pixels);
/// Zeroes the faintest light, copies the rest, and says whether there is any.
bool sweepTrails(float* trails, float* copy);
void packTile(const float* pixels, tile::Packed& packed);
/// Writes the mean of each square of pixels to an image with `reducedRowFloats` floats a row.
void reduceTile(const float* pixels, float* reduced, std::ptrdiff_t reducedRowFloats);

} // namespace kamuro
