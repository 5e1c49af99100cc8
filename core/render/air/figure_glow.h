#pragma once

#include "core/render/air/blob_pyramid.h"
#include "core/render/air/light_sources.h"

namespace kamuro {

/// Draws the mottled glow around burning figures, for reduced pictures of one size.
class FigureGlow {
public:
    struct Options {
        double strength = 1;
        bool fadesAtEdges = false; ///< Hides the picture's edges when it is composited over another.
    };

    explicit FigureGlow(QSize reducedSize) : m_near(reducedSize, 3), m_far(reducedSize, 3) {}

    void add(const FramePlan& plan, std::span<const GlowSource> sources, Options options, Planes& glow,
             WorkerPool& workers);

private:
    BlobPyramid m_near;
    BlobPyramid m_far;
};

} // namespace kamuro
