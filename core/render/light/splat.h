#pragma once

#include "core/model/color.h"
#include "core/render/image/tile.h"

#include <cstdint>

namespace kamuro {

/// The splat for what is wider than a point: a soft ellipse. A pixel whose centre is (dx, dy)
/// from (x, y) gains peak · max(0, 1 − xx·dx² − xy·dx·dy − yy·dy²)⁴.
struct Splat {
    Light peak;
    float x = 0;
    float y = 0;
    float xx = 0;
    float xy = 0;
    float yy = 0;
    // The first and last pixels that it touches, within the picture.
    std::int16_t left = 0;
    std::int16_t top = 0;
    std::int16_t right = 0;
    std::int16_t bottom = 0;
};

/// A narrower splat would flicker as it crosses pixels.
constexpr float smallestSplatRadius = 1.5F;

/// Nearly all light is drawn as points, each shared out bilinearly among 2×2 pixels. A frame's points do not
/// fit the cache, so they are packed small.
struct PointSplat {
    static constexpr int cornerBits = 13;
    static constexpr int fractionBits = 9;
    static constexpr int channelBits = 9;
    /// A channel's unit is 2^(exponent − exponentBias).
    static constexpr int exponentBias = 24;

    /// From the lowest bit: the offset of its top left pixel from the start of the tile's upper margin; then
    /// its fractional x and y from the centre of that pixel.
    std::int32_t place;
    /// From the lowest bit: red, green, blue, and the exponent that they share.
    std::int32_t light;
};
static_assert(tile::stride * tile::rowsWithMargins <= 1 << PointSplat::cornerBits);

/// Points that are still to be sorted into tiles. Their places count from the centre of the picture's first
/// pixel.
struct LoosePoints {
    static constexpr int most = 512;
    /// A whole vector may be written past the last.
    using Numbers = std::array<float, most + 16>;

    Numbers x{}, y{}, red{}, green{}, blue{};
    int count = 0;
};

/// Point splats, each with the index of its tile. A point on an edge is repeated for each tile it touches.
struct TiledPoints {
    std::array<std::int32_t, 4 * LoosePoints::most + 16> tiles, places, lights;
    int count;
};

} // namespace kamuro
