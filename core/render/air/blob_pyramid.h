#pragma once

#include "core/base/worker_pool.h"
#include "core/render/image/plane.h"
#include <bit>
#include <span>
#include <vector>

namespace kamuro {

/// Adds up soft round blobs. Each is a point in the two levels of a pyramid whose pixels are about its size,
/// so a wide one costs no more than a narrow one.
class BlobPyramid {
public:
    /// Different threads may add to different batches at the same time.
    static constexpr int batches = 8;
    using Values = std::array<float, 4>;

    /// Only the first `channels` of a blob's values are drawn.
    BlobPyramid(QSize size, int channels);

    /// `x`, `y` and `sigma` are in pixels. Each value is the blob's total over all its pixels.
    void add(int batch, float x, float y, float sigma, const Values& values)
    {
        const float level =
            std::clamp(roughLog2(sigma / pointSigma), 0.0F, static_cast<float>(m_levels.size()) - 1.001F);
        const auto first = static_cast<int>(level);
        for (int own = first; own <= first + 1; ++own) {
            const float shrink = 1 / static_cast<float>(1 << own);
            const float share = shrink * shrink * (1 - std::abs(level - static_cast<float>(own)));
            if (share > 0)
                m_batches[batch][own].push_back(
                    {x * shrink - 0.5F,
                     y * shrink - 0.5F,
                     {values[0] * share, values[1] * share, values[2] * share, values[3] * share}});
        }
    }

    /// Draws the blobs that were added since the last call, into a plane for each channel.
    std::span<const Plane> draw(WorkerPool& workers);

private:
    /// The standard deviation of a point in a level, in its pixels.
    static constexpr float pointSigma = 0.85F;

    struct Point {
        float x = 0;
        float y = 0;
        Values values{};
    };
    struct Level {
        std::vector<Plane> sharp;
        std::vector<Plane> soft;
    };

    /// An approximation of log2: within 0.09, and exact at the powers of two.
    static float roughLog2(float value)
    {
        return static_cast<float>(std::bit_cast<std::int32_t>(value)) / 0x800000 - 127;
    }
    void drawChannel(std::size_t channel);

    std::vector<Level> m_levels;
    std::array<std::vector<std::vector<Point>>, batches> m_batches; ///< Each has a list for each level.
};

} // namespace kamuro
