#pragma once

#include "core/render/air/blob_pyramid.h"
#include "core/render/air/light_grid.h"
#include "core/render/post/underlay.h"
#include "core/schedule/smoke_cache.h"

namespace kamuro {

/// Draws lit smoke, for pictures of one size.
class SmokePainter {
public:
    /// How the smoke is lit.
    struct Lighting {
        const LightGrid* grid = nullptr;
        float gain = 1; ///< A factor on the grid's light.
        Light ambient;
    };

    explicit SmokePainter(QSize pictureSize);

    const SmokeImage& paint(const FramePlan& plan, std::span<const SmokeInAir> smokes,
                            const Lighting& lighting, WorkerPool& workers);

private:
    void project(const FramePlan& plan, const SmokeInAir& smoke, const Lighting& lighting, int batch);

    SmokeImage m_image;
    BlobPyramid m_blobs; ///< Channels: red, green and blue times the optical depth, then that depth.
};

} // namespace kamuro
