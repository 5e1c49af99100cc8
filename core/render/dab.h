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
                m_bins[row * m_columns + column].push_back(dab);
                ++m_count;
            }
        }
    }
    const std::vector<Dab>& operator[](int tileIndex) const { return m_bins[tileIndex]; }
    std::size_t count() const { return m_count; }

    void clear()
    {
        for (std::vector<Dab>& bin : m_bins) {
            // Bursts wander over the picture; without this, every bin would keep its largest size.
            if (bin.capacity() > 4 * bin.size() + 256)
                bin = std::vector<Dab>();
            bin.clear();
        }
        m_count = 0;
    }

private:
    unsigned m_columns;
    std::vector<std::vector<Dab>> m_bins;
    std::size_t m_count = 0;
};

} // namespace kamuro
