#include "core/render/air/light_grid.h"

#include "core/render/air/light_grid_kernel.h"
#include "core/render/look/smoke_light-inl.h"

namespace kamuro {

namespace {

constexpr float brightSmoke = 0.35F;
constexpr float selfShading = 0.72F;
/// A factor on the light of smoke that is dimmer than `brightSmoke`.
constexpr float smokeExposure = 3.1F;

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
        std::fill_n(&m_means[std::size_t{columns} * row], columns, Light());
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
                Light& mean = m_means[row * columns + column];
                mean = mean + Light{nodes[column][0], nodes[column][1], nodes[column][2]} * (1.0F / slices);
            }
        }
    });
}

void LightGrid::flatten(Planes& planes, QSizeF size, Rows band) const
{

    std::vector<std::pair<int, float>> across(planes[0].width());
    for (int x = 0; x < planes[0].width(); ++x)
        across[x] = split(static_cast<float>((x + 0.5) / size.width()), columns);
    std::array<Light, columns> line;
    for (int y = band.first; y < band.end; ++y) {
        const auto [row, lower] = split(static_cast<float>((y + 0.5) / size.height()), rows);
        for (int column = 0; column < columns; ++column)
            line[column] =
                m_means[row * columns + column].towards(m_means[(row + 1) * columns + column], lower);
        for (int x = 0; x < planes[0].width(); ++x) {
            const Light light = line[across[x].first].towards(line[across[x].first + 1], across[x].second);
            planes[0].row(y)[x] = light.red;
            planes[1].row(y)[x] = light.green;
            planes[2].row(y)[x] = light.blue;
        }
    }
}

} // namespace kamuro
