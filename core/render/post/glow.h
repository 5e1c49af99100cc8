#pragma once

#include "core/render/post/plane_kernels.h"

namespace kamuro {

/// Blurs a reduced image of the light at every scale, from a star's halo to the whole sky. Scales are in
/// metres, so the picture's size does not change the look.
class Glow {
public:
    struct Spread {
        double pixelMetres = 1;  ///< The width of a pixel of the source.
        double strength = 1;     ///< 1 is the usual glow.
        double widestMetres = 0; ///< No glow is much wider.
    };

    explicit Glow(QSize reducedSize);

    /// Where the reduced light goes before each blur().
    Planes& source() { return m_levels.front().sharp; }
    /// `glow` has the size of the source.
    void blur(const Spread& spread, Planes& glow, WorkerPool& workers);

private:
    struct Level {
        Planes sharp;
        Planes soft;
    };

    std::vector<Level> m_levels;
};

} // namespace kamuro
