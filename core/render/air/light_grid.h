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

    /// For pictures whose reduced planes have this width.
    explicit LightGrid(int reducedWidth) : m_means(planesOf({reducedWidth, rows})) {}

    void fill(const View& view, std::span<const LightSource> sources, WorkerPool& workers);

    /// Four floats a node: along the rows, then down each slice, then away from the eye.
    const float* nodes() const { return m_nodes.front().data(); }
    /// The depth of the middle slice. Half of the slices lie within halfDepth() metres of it.
    float distance() const { return m_distance; }
    float halfDepth() const { return m_halfDepth; }

    /// Writes the mean over the depths near the fireworks to rows `band` of the reduced planes.
    void flatten(Planes& planes, Rows band) const;

private:
    /// Red, green, blue and one float of padding.
    using Node = std::array<float, 4>;

    float m_distance = 1;
    float m_halfDepth = 1;
    std::vector<Node> m_nodes = std::vector<Node>(std::size_t{columns} * rows * slices);
    /// For each row of nodes, the mean over the slices at each column of the reduced picture.
    Planes m_means;
    double m_reducedHeight = 1;
};

} // namespace kamuro
