#pragma once

#include "core/base/worker_pool.h"
#include "core/render/develop/plane_kernels.h"

#include <vector>

namespace kamuro {

/// Blurs a reduced image of the light at every scale, from a star's halo to the whole sky. From that
/// it makes the underlay that glows, and the light that falls on smoke and haze. Scales are in
/// metres, so the picture's size does not change the look.
class Glow {
public:
    struct Spread {
        double pixelMetres = 1; ///< The width of a pixel of the source.
        double strength = 1;    ///< 1 is the usual glow.
        double fallingGain = 1;
        double widestMetres = 0; ///< No glow is much wider.
    };

    /// All but the narrow ones are in the pixels of a plane of half the size.
    struct SmokeSplats {
        std::vector<SmokeSplat> narrow;
        std::vector<SmokeSplat> wide;
        std::vector<SmokeSplat> haze;
    };

    explicit Glow(QSize reducedSize);

    /// Where the reduced light goes before each blur().
    Planes& source() { return m_levels.front().sharp; }
    /// It fills in the light that falls on `air`. The smoke is drawn from `splats`.
    Underlay& blur(const Spread& spread, Air air, std::span<const SmokeSplat> splats, WorkerPool& workers);

private:
    struct Level {
        Planes sharp; ///< Beyond the first, these go on to hold the light that falls.
        Planes soft;
        Plane steady; ///< The light without its flashes, and then what falls of that.
        Plane softSteady;
    };

    /// Blurs a level and halves it into these rows of the next.
    void descend(int level, std::size_t channel, Rows rows);
    /// Adds the sum of all wider levels to some rows of a level.
    void ascend(int level, std::size_t channel, Rows rows, const Spread& spread);

    /// Makes the steady light that falls at level 1 from that given off at `first`.
    void spreadSteadyLight(int first, const Spread& spread);

    std::vector<Level> m_levels;
    Underlay m_underlay;
    Plane m_wideSmoke; ///< At half the size, for the splats that are smooth enough.
    Plane m_haze;      ///< At half the size too.
    SmokeSplats m_splats;
};

} // namespace kamuro
