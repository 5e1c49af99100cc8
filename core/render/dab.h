#pragma once

#include "core/model/color.h"
#include "core/render/tile.h"

#include <cstdint>
#include <vector>

namespace kamuro {

/// The one mark that all light is drawn with: a soft ellipse. A pixel whose centre is (dx, dy)
/// from (x, y) gains peak · max(0, 1 − xx·dx² − xy·dx·dy − yy·dy²)⁴.
struct Dab {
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

/// A narrower dab would flicker as it crosses pixels, so smaller things are drawn dimmer instead.
constexpr float smallestDabRadius = 2;

/// Most dabs are round, as small as can be, and within one tile. Such a speck covers 4×4 pixels,
/// and is drawn without a branch.
struct alignas(16) Speck {
    static constexpr int cornerBits = 12;
    static constexpr int fractionBits = 10;

    Light peak;
    /// From the lowest bit: the index in its tile of its top left pixel; then how far, in x and in y,
    /// its centre lies past the centre of its second pixel.
    std::uint32_t place = 0;
};
static_assert(tile::width * tile::height == 1 << Speck::cornerBits);

/// The light that goes into one tile.
struct Bin {
    std::vector<Speck> specks;
    std::vector<Dab> dabs;

    bool empty() const { return specks.empty() && dabs.empty(); }
};

/// Dabs sorted by the tiles that they touch.
class DabBins {
public:
    explicit DabBins(tile::Grid grid) : m_columns(grid.columns), m_bins(grid.count()) {}

    void add(const Dab& dab)
    {
        const auto cell = [](std::int16_t pixel, unsigned size) {
            return static_cast<unsigned>(pixel) / size;
        };
        for (unsigned row = cell(dab.top, tile::height); row <= cell(dab.bottom, tile::height); ++row) {
            for (unsigned column = cell(dab.left, tile::width); column <= cell(dab.right, tile::width);
                 ++column) {
                append(m_bins[row * m_columns + column].dabs, dab);
            }
        }
    }
    void add(const Speck& speck, int tileIndex) { append(m_bins[tileIndex].specks, speck); }
    int columns() const { return static_cast<int>(m_columns); }
    const Bin& operator[](int tileIndex) const { return m_bins[tileIndex]; }
    std::size_t count() const { return m_count; }

    void clear()
    {
        const auto empty = []<class T>(std::vector<T>& marks) {
            // Bursts wander over the picture; without this, every bin would keep its largest size.
            if (marks.capacity() > 4 * marks.size() + 256)
                marks = std::vector<T>();
            marks.clear();
        };
        for (Bin& bin : m_bins) {
            empty(bin.specks);
            empty(bin.dabs);
        }
        m_count = 0;
    }

private:
    template <class Mark>
    void append(std::vector<Mark>& marks, const Mark& mark)
    {
        // Too many bins grow at once for the processor to see where the next write will go.
        __builtin_prefetch(reinterpret_cast<const char*>(std::to_address(marks.end())) + 128, 1);
        marks.push_back(mark);
        ++m_count;
    }

    unsigned m_columns;
    std::vector<Bin> m_bins;
    std::size_t m_count = 0;
};

} // namespace kamuro
