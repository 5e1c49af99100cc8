#include "core/render/air/smoke_painter.h"

#include "core/render/post/plane_kernels.h"

namespace kamuro {

SmokePainter::SmokePainter(QSize pictureSize) : m_image(pictureSize), m_blobs(m_image.opacity.size(), 4) {}

const SmokeImage& SmokePainter::paint(const FramePlan& plan, std::span<const SmokeInAir> smokes,
                                      const SmokeLighting& lighting, WorkerPool& workers)
{
    // Each batch takes every n-th shot part, so the order in which smoke adds up never varies.
    workers.forEach(static_cast<int>(std::min<std::size_t>(BlobPyramid::batches, smokes.size())),
                    [&](int batch) {
                        projectSmoke(plan, smokes.subspan(batch), BlobPyramid::batches, lighting,
                                     m_image.reduction, m_blobs.batch(batch));
                    });
    const std::span<const Plane> sums = m_blobs.draw(workers);
    inBands(m_image.opacity, workers, [&](Rows rows) { shadeSmokeRows(sums, m_image, rows); });
    return m_image;
}

} // namespace kamuro
