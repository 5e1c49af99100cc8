#pragma once

#include "core/render/air/blob_pyramid.h"
#include "core/render/air/light_grid.h"
#include "core/render/air/smoke_kernel.h"
#include "core/render/post/underlay.h"
#include "core/schedule/smoke_cache.h"

namespace kamuro {

/// Draws lit smoke, for pictures of one size.
class SmokePainter {
public:
    explicit SmokePainter(QSize pictureSize);

    const SmokeImage& paint(const FramePlan& plan, std::span<const SmokeInAir> smokes,
                            const SmokeLighting& lighting, WorkerPool& workers);

private:
    SmokeImage m_image;
    BlobPyramid m_blobs; ///< Channels: red, green and blue times the optical depth, then that depth.
};

} // namespace kamuro
