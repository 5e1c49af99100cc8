#pragma once

#include "core/model/color.h"
#include "core/render/image/tile.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <hwy/aligned_allocator.h>
#include <hwy/cache_control.h>
#include <memory>
#include <span>
#include <vector>

namespace kamuro {

/// The mark for what is wider than a point: a soft ellipse. A pixel whose centre is (dx, dy)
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
    /// A channel counts in units of two to the power of the exponent less this.
    static constexpr int exponentBias = 24;

    /// From the lowest bit: how many pixels its top left one comes after the start of its tile's upper
    /// margin; then how far, in x and in y, it lies past the centre of that pixel.
    std::uint32_t place;
    /// From the lowest bit: red, green, blue, and the exponent that they share.
    std::uint32_t light;
};
static_assert(tile::stride * tile::rowsWithMargins <= 1 << PointSplat::cornerBits);

/// Points that are still to be sorted into tiles. Their places count from the centre of the picture's first
/// pixel.
struct LoosePoints {
    static constexpr int most = 512;
    /// A whole vector may be written past the last.
    using Numbers = std::array<float, most + 16>;

    Numbers x, y, red, green, blue;
    int count = 0;
};

/// A list that is filled and emptied in every frame. Adding to it is a comparison and a copy.
template <class Mark>
class Marks {
public:
    void add(const Mark& mark)
    {
        if (m_end == m_limit) [[unlikely]]
            grow();
        // Too many lists grow at once for the processor to see where the next write will go.
        constexpr int bytesAhead = 192;
        hwy::Prefetch(reinterpret_cast<const char*>(m_end) + bytesAhead);
        std::memcpy(m_end++, &mark, sizeof mark);
    }
    std::span<const Mark> all() const { return {m_first.get(), m_end}; }
    std::size_t room() const { return m_limit - m_first.get(); }
    void clear() { m_end = m_first.get(); }

private:
    HWY_NOINLINE void grow()
    {
        const std::size_t size = std::max<std::size_t>(64, 2 * room());
        auto larger = hwy::AllocateAligned<Mark>(size);
        m_end = std::ranges::copy(all(), larger.get()).out;
        m_limit = larger.get() + size;
        m_first = std::move(larger);
    }

    Mark* m_end = nullptr;
    Mark* m_limit = nullptr;
    hwy::AlignedFreeUniquePtr<Mark[]> m_first;
};

/// What the marks of a bin are of. Those of smoke have their thickness as their red.
enum class Medium : std::uint8_t { Light, Smoke };

/// The light that goes into one tile.
struct Bin {
    std::span<const PointSplat> pointSplats;
    std::span<const Splat> splats;

    bool empty() const { return pointSplats.empty() && splats.empty(); }
};

/// Splats sorted by the tiles that they touch.
class SplatBins {
public:
    explicit SplatBins(tile::Grid grid) : m_grid(grid), m_pointSplats(grid.count()), m_splats(grid.count()) {}

    void add(const Splat& splat)
    {
        if (m_count > mostMarks)
            return;
        const auto cell = [](std::int16_t pixel, unsigned size) {
            return static_cast<unsigned>(pixel) / size;
        };
        for (unsigned row = cell(splat.top, tile::height); row <= cell(splat.bottom, tile::height); ++row) {
            for (unsigned column = cell(splat.left, tile::width); column <= cell(splat.right, tile::width);
                 ++column) {
                m_splats[row * m_grid.columns + column].add(splat);
                m_count += sizeof(Splat) / sizeof(PointSplat);
            }
        }
    }
    /// Whoever adds points there calls sortPoints() when it is full, and after the last.
    LoosePoints& loose() { return *m_loose; }
    /// One for each tile.
    Marks<PointSplat>* pointSplats() { return m_pointSplats.data(); }
    tile::Grid grid() const { return m_grid; }
    Bin operator[](int tileIndex) const
    {
        return {m_pointSplats[tileIndex].all(), m_splats[tileIndex].all()};
    }
    /// Whoever adds point splats says how many.
    void note(int points) { m_count += points; }
    /// In point splats, of which a wider one counts as several.
    std::size_t count() const { return m_count; }

    void clear()
    {
        // Bursts wander over the picture; without this, every bin would keep its largest size.
        const bool shrinks = m_room > 8 * m_count + 800'000;
        m_room = 0;
        m_count = 0;
        const auto empty = [&]<class Mark>(Marks<Mark>& marks) {
            if (shrinks && marks.room() > 4 * marks.all().size())
                marks = {};
            marks.clear();
            m_room += marks.room() * sizeof(Mark) / sizeof(PointSplat);
        };
        std::ranges::for_each(m_pointSplats, empty);
        std::ranges::for_each(m_splats, empty);
    }

private:
    /// Only stars that each cover much of the picture come to this many within one block, and it is white by
    /// then.
    static constexpr std::size_t mostMarks = 15'000'000;

    tile::Grid m_grid;
    std::unique_ptr<LoosePoints> m_loose = std::make_unique<LoosePoints>();
    std::vector<Marks<PointSplat>> m_pointSplats;
    std::vector<Marks<Splat>> m_splats;
    std::size_t m_count = 0;
    std::size_t m_room = 0; ///< In point splats.
};

} // namespace kamuro
