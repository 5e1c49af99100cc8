#include "core/render/air/figure_glow.h"

#include "core/render/air/figure_glow_kernel.h"
#include "core/render/look/glow_look.h"
#include "core/render/post/plane_kernels.h"

namespace kamuro {
namespace {

/// A figure nearer to the eye than this, in metres, would fog the whole picture. Its glow starts to fade at
/// twice this distance.
constexpr double nearestGlow = 20;
/// The width of the fade at the edges, as a fraction of the picture's shorter side.
constexpr double edgeFraction = 0.09;

} // namespace

void FigureGlow::add(const FramePlan& plan, std::span<const GlowSource> sources, Options options,
                     Planes& glow, WorkerPool& workers)
{
    if (sources.empty() || options.strength == 0)
        return;
    const Camera& camera = plan.view.camera;
    for (const GlowSource& source : sources) {
        const double depth = std::min(camera.depthOf(source.place), camera.depthOf(source.behind));
        const double shown = std::min(1.0, depth / (nearestGlow * source.weight) - 1);
        if (shown <= 0)
            continue;

        const double scale = camera.focal / camera.depthOf(source.place) / tile::reduction;
        const auto addSkirt = [&](BlobPyramid& blobs, const GlowSkirt& skirt, Vec3 place) {
            const QPointF at = camera.project(place) / tile::reduction;
            const Light light =
                skirt.lightOf(source.flux) *
                static_cast<float>(shown * options.strength * plan.view.lens.aperture * scale * scale);
            blobs.add(0, static_cast<float>(at.x()), static_cast<float>(at.y()),
                      static_cast<float>(skirt.metres * source.weight * scale),
                      {light.red, light.green, light.blue});
        };
        for (const GlowSkirt& skirt : nearSkirts)
            addSkirt(m_near, skirt, source.place);
        for (const GlowSkirt& skirt : farSkirts)
            addSkirt(m_far, skirt, source.place);
        addSkirt(m_far, tailSkirt, source.behind);
    }

    // The clouds stand in a plane through the middle of the show, which faces the camera.
    const Vec3 middle = camera.homogeneous(plan.middle - camera.eye);
    const double step = tile::reduction / camera.scale / glowCloudMetres;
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
