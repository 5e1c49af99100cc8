#pragma once

#include "core/render/air/light_grid.h"
#include "core/render/develop/underlay.h"
#include "core/sim/smoke_cache.h"

namespace kamuro {

/// Draws lit smoke, for pictures of one size. Each parcel is a point in the levels of a pyramid whose pixels
/// are about its size, so a wide one costs no more than a narrow one.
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
    /// A parcel's share of one level, in its pixels. Its values are red, green and blue times the optical
    /// depth, and that depth.
    struct Point {
        float x = 0;
        float y = 0;
        std::array<float, 4> values{};
    };

    struct Level {
        std::array<Plane, 4> sharp;
        std::array<Plane, 4> soft;
    };

    /// A list for each level.
    using Points = std::vector<std::vector<Point>>;

    void project(const FramePlan& plan, const SmokeInAir& smoke, const Lighting& lighting,
                 Points& points) const;
    void drawChannel(std::size_t channel);

    SmokeImage m_image;
    std::vector<Level> m_levels;
    std::array<Points, 8> m_batches;
};

} // namespace kamuro
