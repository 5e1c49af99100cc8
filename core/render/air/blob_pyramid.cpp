#include "core/render/air/blob_pyramid.h"

#include "core/render/post/plane_kernels.h"

namespace kamuro {

BlobPyramid::BlobPyramid(QSize size, int channels)
{
    constexpr int smallestSide = 4;
    for (QSize own = size; m_levels.size() < 2 || std::min(own.width(), own.height()) >= smallestSide;
         own = {(own.width() + 1) / 2, (own.height() + 1) / 2}) {
        std::vector<Plane>& level = m_levels.emplace_back();
        for (int channel = 0; channel < channels; ++channel)
            level.emplace_back(own);
    }
    for (int batch = 0; batch < batches; ++batch)
        m_batches.emplace_back(size, static_cast<int>(m_levels.size()));
}

void BlobPyramid::addCoarser(std::size_t level, Rows rows)
{
    for (std::size_t channel = 0; channel < m_levels[level].size(); ++channel) {
        Plane& own = m_levels[level][channel];
        addEnlargedRows(own, own, 1, m_levels[level + 1][channel], rows);
    }
}

std::span<const Plane> BlobPyramid::draw(WorkerPool& workers)
{
    const auto stripsOf = [this](std::size_t level) {
        return m_levels[level].front().height() / BlobBins::stripRows + 1;
    };
    std::vector<std::pair<int, int>> strips;
    for (int level = static_cast<int>(m_levels.size()) - 1; level > 0; --level) {
        for (int strip = 0; strip < stripsOf(level); ++strip)
            strips.emplace_back(level, strip);
    }
    workers.forEach(static_cast<int>(strips.size()), [&](int index) {
        const auto [level, strip] = strips[index];
        drawBlobStrip(m_batches, level, strip, m_levels[level]);
    });
    for (std::size_t level = m_levels.size() - 2; level > 0; --level)
        inBands(m_levels[level].front(), workers, [&](Rows rows) { addCoarser(level, rows); });
    // The finest level comes last, so that each of its strips is finished while it is in the cache.
    workers.forEach(stripsOf(0), [this](int strip) {
        addCoarser(0, drawBlobStrip(m_batches, 0, strip, m_levels.front()));
    });
    for (BlobBins& bins : m_batches) {
        std::ranges::fill(bins.lists, SplatList<BlobPoint>());
        bins.chunks.clear();
    }
    return m_levels.front();
}

} // namespace kamuro
