#include "core/render/air/figure_glow.h"

#include "core/render/air/figure_glow_kernel.h"
#include "core/render/develop/plane_kernels.h"

namespace kamuro {
namespace {

/// One width of the glow, for a fire of weight 1.
struct Skirt {
    double metres = 0; ///< A standard deviation.
    double flux = 0;
    double depth = 0; ///< From 0 to 1: how much deeper its colour is than the fire's.
};

constexpr std::array nearSkirts{Skirt{1.2, 0.6, 0}, Skirt{2.8, 0.9, 0.3}};
constexpr std::array farSkirts{Skirt{6, 0.75, 0.55}, Skirt{16, 0.95, 1}};
constexpr Skirt tailSkirt{10, 0.1, 0.6};
constexpr double cloudMetres = 28;
/// A figure that is nearer to the eye, in metres, would fog all of the picture.
constexpr double nearestGlow = 20;
/// Of the picture's shorter side.
constexpr double edgeFraction = 0.09;

/// At its deepest it is more saturated than its source. Pink turns from coral to violet, and silver to blue.
Light glowColorOf(Light flux, double depth)
{
    constexpr float violet = 0.08F;
    constexpr Light warming{0, 0.1F, -0.03F};
    const float white = std::min({flux.red, flux.green, flux.blue});
    const float red =
        std::max(0.0F, flux.red - 3 * flux.green) * std::min(1.0F, 12 * flux.blue / (flux.red + 1e-9F));
    // Smoke is never quite pure in colour, and gold light turns it copper.
    const float dull = 0.022F * red;
    const float yellow = std::max(0.0F, std::min(flux.red, 2.5F * flux.green) - flux.blue) *
                         std::clamp(3 - 4 * flux.green / (flux.red + 1e-9F), 0.0F, 1.0F);
    const Light deep{flux.red - 0.85F * white,
                     std::max(0.0F, flux.green - 0.76F * white - 0.035F * yellow) + 1.5F * dull,
                     flux.blue - 0.1F * white + violet * red + 0.005F * yellow};
    return (flux + warming * red).towards(deep, static_cast<float>(depth));
}

} // namespace

void FigureGlow::add(const FramePlan& plan, std::span<const GlowSource> sources, Options options,
                     Planes& glow, WorkerPool& workers)
{
    if (sources.empty() || options.strength == 0)
        return;
    const Camera& camera = plan.view.camera;
    for (const GlowSource& source : sources) {
        if (std::min(camera.depthOf(source.place), camera.depthOf(source.behind)) <
            nearestGlow * source.weight)
            continue;

        const double scale = camera.focal / camera.depthOf(source.place) / tile::reduction;
        const auto addSkirt = [&](BlobPyramid& blobs, const Skirt& skirt, Vec3 place) {
            const QPointF at = camera.project(place) / tile::reduction;
            const Light light =
                glowColorOf(source.flux, skirt.depth) *
                static_cast<float>(skirt.flux * options.strength * plan.view.lens.aperture * scale * scale);
            blobs.add(0, static_cast<float>(at.x()), static_cast<float>(at.y()),
                      static_cast<float>(skirt.metres * source.weight * scale),
                      {light.red, light.green, light.blue});
        };
        for (const Skirt& skirt : nearSkirts)
            addSkirt(m_near, skirt, source.place);
        for (const Skirt& skirt : farSkirts)
            addSkirt(m_far, skirt, source.place);
        addSkirt(m_far, tailSkirt, source.behind);
    }

    // The clouds stand in a plane through the middle of the show, which faces the camera.
    const Vec3 middle = camera.homogeneous(plan.middle - camera.eye);
    const double step = tile::reduction / camera.scale / cloudMetres;
    const QSizeF size = QSizeF(camera.size) / tile::reduction;
    const Mottling mottling{QPointF(middle.x, middle.y) *
                                (-step / tile::reduction / std::max(middle.z, camera.distance / 2)),
                            step, plan.time, size,
                            options.fadesAtEdges ? edgeFraction * std::min(size.width(), size.height()) : 0};
    const std::span<const Plane> near = m_near.draw(workers);
    const std::span<const Plane> far = m_far.draw(workers);
    inBands(glow[0], workers, [&](Rows rows) { addMottledRows(near, far, mottling, glow, rows); });
}

} // namespace kamuro
