#pragma once

#include "core/render/image/plane.h"
#include "core/render/light/splat_list.h"

#include <array>
#include <cstdint>

namespace kamuro {

/// Soft round blobs that are still to be sorted. Places and sigmas are in pixels, and each value is a blob's
/// total over all its pixels.
struct LooseBlobs {
    static constexpr int most = 256;
    /// A whole vector may be written past the last.
    using Numbers = std::array<float, most + 16>;

    Numbers x{}, y{}, sigma{};
    std::array<Numbers, 4> values{};
    int count = 0;
};

/// A blob's share of one level of a pyramid, which is shared out bilinearly among 2×2 pixels.
struct BlobPoint {
    std::int32_t corner;        ///< Its top left pixel, in floats from the start of its strip's memory.
    std::uint16_t right, lower; ///< In 65,536ths of a pixel.
    std::array<std::uint16_t, 4> values; ///< As bfloat16.
};

/// The points of some blobs, in a list for each strip of each level. One thread draws a strip at a time.
struct BlobBins {
    /// Strip n has this many rows, from the one before n times as many.
    static constexpr int stripRows = 16;

    BlobBins(QSize finestSize, int levelCount)
        : size(finestSize), levels(levelCount), lists(indexOf(levels, 0))
    {
    }
    int indexOf(int level, int strip) const { return level * (size.height() / stripRows + 2) + strip; }

    QSize size;
    int levels;
    SplatArena chunks;
    std::vector<SplatList<BlobPoint>> lists;
};

/// Makes each blob a point in the two levels whose pixels are about its size, and empties `blobs`.
void sortBlobs(LooseBlobs& blobs, BlobBins& bins);
/// Draws and blurs one strip of a level, into a plane for each of the first values. Returns its rows.
Rows drawBlobStrip(std::span<const BlobBins> batches, int level, int strip, std::span<Plane> planes);

} // namespace kamuro
