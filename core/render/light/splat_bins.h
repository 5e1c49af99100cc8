#pragma once

#include "core/render/light/splat.h"
#include "core/render/light/splat_list.h"

#include <memory>

namespace kamuro {

/// Splats sorted by the tiles that they touch.
class SplatBins {
public:
    /// Clear the chunks only together with all bins that use them.
    SplatBins(tile::Grid grid, SplatArena& chunks)
        : m_grid(grid), m_chunks(chunks), m_pointSplats(grid.count()), m_splats(grid.count())
    {
    }

    void add(const Splat& splat)
    {
        if (m_bytes > mostBytes)
            return;
        const auto cell = [](std::int16_t pixel, unsigned size) {
            return static_cast<unsigned>(pixel) / size;
        };
        for (unsigned row = cell(splat.top, tile::height); row <= cell(splat.bottom, tile::height); ++row) {
            for (unsigned column = cell(splat.left, tile::width); column <= cell(splat.right, tile::width);
                 ++column) {
                *m_splats[row * m_grid.columns + column].extend(m_chunks) = splat;
                m_bytes += sizeof splat;
            }
        }
    }
    /// After adding points here, call sortLoose() when it is full and after the last point.
    LoosePoints& loose() { return *m_loose; }
    void sortLoose();

    bool isEmpty(int tile) const { return m_pointSplats[tile].isEmpty() && m_splats[tile].isEmpty(); }
    /// Adds the splats of a tile, times `gain`, to its pixels, which must have their margins.
    void draw(int tile, float gain, float* pixels) const;
    std::size_t bytes() const { return m_bytes; }
    void clear();

private:
    /// Further splats are dropped. One packet reaches this only if each star covers much of the picture,
    /// which is white by then.
    static constexpr std::size_t mostBytes = 120'000'000;

    tile::Grid m_grid;
    SplatArena& m_chunks;
    std::unique_ptr<LoosePoints> m_loose = std::make_unique<LoosePoints>();
    std::vector<SplatList<PointSplat>> m_pointSplats;
    std::vector<SplatList<Splat>> m_splats;
    std::size_t m_bytes = 0;
};

} // namespace kamuro
