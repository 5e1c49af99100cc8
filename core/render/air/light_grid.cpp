#include "core/render/air/light_grid.h"

#include "core/render/air/light_grid_kernel.h"
#include "core/render/image/tile.h"
#include "core/render/look/smoke_light-inl.h"
#include "core/render/post/plane_kernels.h"

namespace kamuro {

namespace {

constexpr float brightSmoke = 0.35F;
constexpr float selfShading = 0.72F;
/// A factor on the light of smoke that is dimmer than `brightSmoke`.
constexpr float smokeExposure = 3.1F;

/// For a fraction along a line of `count` nodes: the node before it, and the fraction of the way to the next.
std::pair<int, float> nodeBefore(double share, int count)
{
    const auto place = static_cast<float>(std::clamp(share, 0.0, 0.9999) * (count - 1));
    return {static_cast<int>(place), place - static_cast<float>(static_cast<int>(place))};
}

/// Compresses very bright light, to imitate the self-shadowing of thick smoke.
void compress(std::array<float, 4>& light)
{

    const float gain =
        smokeExposure *
        std::pow(1 + smokeExposure * std::max({light[0], light[1], light[2]}) / brightSmoke, -selfShading);
    for (float& channel : light)
        channel *= gain;
}

} // namespace

void LightGrid::fill(const View& view, std::span<const LightSource> sources, WorkerPool& workers)
{
    constexpr double farthestSlice = 0.92;
    const Camera& camera = view.camera;
    m_reducedHeight = static_cast<double>(camera.size.height()) / tile::reduction;
    m_distance = static_cast<float>(camera.distance);
    m_halfDepth = static_cast<float>(0.25 * camera.size.height() / camera.scale);
    // In the camera's axes: right, up and forward.
    std::vector<LightSource> seen;
    seen.reserve(sources.size());
    for (const LightSource& source : sources) {
        const Vec3 way = source.place - camera.eye;
        seen.push_back({{way.dot(camera.right), way.dot(camera.up), way.dot(camera.forward)},
                        source.spread,
                        source.flux});
    }
    // A wide view has larger shells, which are further apart.
    const double reach =
        (view.exposure.shutter > 0 ? HWY_NAMESPACE::photographedReach : HWY_NAMESPACE::usualReach) *
        std::max(1.0, view.lens.aperture);
    workers.forEach(rows, [&](int row) {
        std::array<Light, columns> means{};
        for (int slice = 0; slice < slices; ++slice) {
            const double share = std::clamp(2.0 * slice / (slices - 1) - 1, -farthestSlice, farthestSlice);
            const double depth =
                std::max(camera.nearest(), m_distance + m_halfDepth * share / (1 - std::abs(share)));
            const double metres = depth / camera.focal;
            const NodeRow line{{-camera.centre.x() * metres,
                                (camera.centre.y() - camera.size.height() * row / (rows - 1.0)) * metres,
                                depth},
                               camera.size.width() * metres / (columns - 1),
                               columns,
                               reach};
            Node* nodes = &m_nodes[(std::size_t{rows} * slice + row) * columns];
            lightRow(line, seen, nodes->data());
            for (int column = 0; column < columns; ++column) {
                compress(nodes[column]);
                Light& mean = means[column];
                mean = mean + Light{nodes[column][0], nodes[column][1], nodes[column][2]} * (1.0F / slices);
            }
        }
        for (int x = 0; x < m_means[0].width(); ++x) {
            const auto [column, right] =
                nodeBefore((x + 0.5) * tile::reduction / camera.size.width(), columns);
            const Light light = means[column].towards(means[column + 1], right);
            m_means[0].row(row)[x] = light.red;
            m_means[1].row(row)[x] = light.green;
            m_means[2].row(row)[x] = light.blue;
        }
    });
}

void LightGrid::flatten(Planes& planes, Rows band) const
{
    for (int y = band.first; y < band.end; ++y) {
        const auto [row, lower] = nodeBefore((y + 0.5) / m_reducedHeight, rows);
        for (std::size_t channel = 0; channel < planes.size(); ++channel)
            sumTaps(std::array{Tap{m_means[channel].row(row), 1 - lower},
                               Tap{m_means[channel].row(row + 1), lower}},
                    planes[channel].row(y), planes[channel].width());
    }
}

} // namespace kamuro
