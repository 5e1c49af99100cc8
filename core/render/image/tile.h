#pragma once

#include <QPoint>
#include <QSize>

#include <array>
#include <cstdint>

/// Light is stored in contiguous tiles that fit the cache, with four floats a pixel. The fourth is unused.
namespace kamuro::tile {

constexpr int width = 128;
constexpr int height = 32;

/// Splats may run this many pixels past each edge, into padding that is never shown. The padding to the right
/// of a row is also the left padding of the next.
constexpr int margin = 4;
constexpr int stride = width + margin;
constexpr int rowsWithMargins = height + 2 * margin;
constexpr std::ptrdiff_t rowFloats = 4L * stride;
constexpr std::ptrdiff_t floats = rowFloats * height;
/// The floats before the first pixel, and after the last row.
constexpr std::ptrdiff_t marginFloats = rowFloats * margin;
/// The glow is made from an image this many times smaller, each way.
constexpr int reduction = 4;

/// Bit masks of the rows of a tile that have light, with row 0 in the lowest bit: anywhere in the row, and
/// within `endPixels` of each end.
struct UsedRows {
    static constexpr int endPixels = 16;

    std::uint32_t anywhere = 0;
    std::uint32_t left = 0;
    std::uint32_t right = 0;
};

/// A tile's finished light, ready for composing: separate channels of bfloat16 (the upper halves of floats).
/// That is precise enough for an 8-bit picture, and halves the memory traffic.
struct alignas(64) Packed {
    using Row = std::array<std::array<std::uint16_t, width>, 3>;
    std::array<Row, height> rows{};
    /// Rows not marked here count as black, whatever they hold.
    UsedRows light;
};

/// A tile in the middle of the eight around it, row by row. Dark ones are null.
using Neighbourhood = std::array<std::array<const Packed*, 3>, 3>;

/// The tiles that cover a picture, row by row.
struct Grid {
    int columns = 0;
    int rows = 0;

    static Grid covering(QSize size)
    {
        return {(size.width() + width - 1) / width, (size.height() + height - 1) / height};
    }
    int count() const { return columns * rows; }
    QPoint corner(int index) const { return {index % columns * width, index / columns * height}; }
    QSize reducedSize() const { return {columns * width / reduction, rows * height / reduction}; }
};

} // namespace kamuro::tile
