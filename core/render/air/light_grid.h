#pragma once

#include "core/render/air/light_sources.h"
#include "core/render/image/plane.h"

namespace kamuro {

/// The light scattered by opaque smoke, sampled on a 3D grid that fills the view. The grid's size does not
/// depend on the picture's.
class LightGrid {
public:
    static constexpr int columns = 32;
    static constexpr int rows = 20;
    static constexpr int slices = 10;

    void fill(const View& view, std::span<const LightSource> sources, WorkerPool& workers);

    /// At a fraction of the picture's width and height, and a depth in metres.
    Light at(float across, float down, float depth) const
    {

        const auto [column, right] = split(across, columns);
        const auto [row, lower] = split(down, rows);
        const float behind = depth - m_distance;
        const auto [slice, farther] = split(0.5F + 0.5F * behind / (std::abs(behind) + m_halfDepth), slices);
        const Node* corner = &m_nodes[(slice * rows + row) * columns + column];
        Node sum{};
        for (int step = 0; step < 4; ++step) {
            const Node* pair = corner + (step / 2 * rows + step % 2) * std::ptrdiff_t{columns};
            const float weight = (step % 2 == 0 ? 1 - lower : lower) * (step < 2 ? 1 - farther : farther);
            for (std::size_t channel = 0; channel < sum.size(); ++channel)
                sum[channel] += weight * (pair[0][channel] + right * (pair[1][channel] - pair[0][channel]));
        }
        return {sum[0], sum[1], sum[2]};
    }

    /// Writes the mean over the depths near the fireworks to rows `band` of planes that cover `size` pixels.
    void flatten(Planes& planes, QSizeF size, Rows band) const;

private:
    /// Red, green, blue and one float of padding.
    using Node = std::array<float, 4>;

    /// For a fraction along a line of `count` nodes: the node before it, and the fraction of the way to the
    /// next.
    static std::pair<int, float> split(float share, int count)
    {
        const float place = std::clamp(share, 0.0F, 0.9999F) * static_cast<float>(count - 1);
        return {static_cast<int>(place), place - static_cast<float>(static_cast<int>(place))};
    }

    float m_distance = 1;
    float m_halfDepth = 1; ///< Half of the slices lie within this many metres of the fireworks.
    std::vector<Node> m_nodes = std::vector<Node>(std::size_t{columns} * rows * slices);
    std::vector<Light> m_means = std::vector<Light>(std::size_t{columns} * rows);
};

} // namespace kamuro
