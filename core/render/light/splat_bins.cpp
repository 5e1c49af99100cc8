#include "core/render/light/splat_bins.h"

#include "core/render/light/point_kernels.h"
#include "core/render/light/tile_kernels.h"

#include <algorithm>

namespace kamuro {

void SplatBins::sortLoose()
{
    // NOLINTNEXTLINE(*-member-init): only a part is used.
    TiledPoints points;
    tilePoints(*m_loose, m_grid.columns, points);
    m_loose->count = 0;
    SplatList<PointSplat>* const lists = m_pointSplats.data();
    // Two loops: in one, each read of a list's end would stall on the address of the previous write.
    // NOLINTNEXTLINE(*-member-init): likewise.
    std::array<PointSplat*, std::tuple_size_v<decltype(points.tiles)>> places;
    const int count = points.count;
    for (int index = 0; index < count; ++index)
        places[index] = lists[points.tiles[index]].extend(m_chunks);
    for (int index = 0; index < count; ++index)
        *places[index] = {points.places[index], points.lights[index]};
    m_bytes += points.count * sizeof(PointSplat);
}

void SplatBins::draw(int tile, float gain, float* pixels) const
{
    m_pointSplats[tile].forEachRun(
        [&](std::span<const PointSplat> points) { drawPoints(points, gain, pixels); });
    m_splats[tile].forEachRun(
        [&](std::span<const Splat> splats) { drawSplats(splats, m_grid.corner(tile), gain, pixels); });
}

void SplatBins::clear()
{
    if (m_bytes == 0)
        return;
    std::ranges::fill(m_pointSplats, SplatList<PointSplat>());
    std::ranges::fill(m_splats, SplatList<Splat>());
    m_bytes = 0;
}

} // namespace kamuro
