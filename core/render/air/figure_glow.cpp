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

void addSkirts(const View& view, std::span<const GlowSource> sources, double strength,
               std::span<const GlowSkirt> skirts, Vec3 GlowSource::* middle, BlobBins& bins)
{
    const Camera& camera = view.camera;
    LooseBlobs blobs;
    for (const GlowSource& source : sources) {
        const double depth = camera.depthOf(source.place);
        const double nearest = std::min(depth, camera.depthOf(source.behind));
        const double shown = std::min(1.0, nearest / (nearestGlow * source.weight) - 1);
        if (shown <= 0)
            continue;
        const double scale = camera.focal / depth / tile::reduction;
        const QPointF at = camera.project(source.*middle) / tile::reduction;
        for (const GlowSkirt& skirt : skirts) {
            const Light light = skirt.lightOf(source.flux) *
                                static_cast<float>(shown * strength * view.lens.aperture * scale * scale);
            const int index = blobs.count++;
            blobs.x[index] = static_cast<float>(at.x());
            blobs.y[index] = static_cast<float>(at.y());
            blobs.sigma[index] = static_cast<float>(skirt.metres * source.weight * scale);
            blobs.values[0][index] = light.red;
            blobs.values[1][index] = light.green;
            blobs.values[2][index] = light.blue;
            if (blobs.count == LooseBlobs::most)
                sortBlobs(blobs, bins);
        }
    }
    sortBlobs(blobs, bins);
}

} // namespace

void FigureGlow::add(const FramePlan& plan, std::span<const GlowSource> sources, Options options,
                     Planes& glow, WorkerPool& workers)
{
    if (sources.empty() || options.strength == 0)
        return;
    const Camera& camera = plan.view.camera;
    workers.forEach(BlobPyramid::batches, [&](int batch) {
        const auto firstOf = [&](std::size_t own) {
            return sources.begin() + static_cast<std::ptrdiff_t>(sources.size() * own / BlobPyramid::batches);
        };
        const std::span<const GlowSource> own(firstOf(batch), firstOf(batch + 1));
        addSkirts(plan.view, own, options.strength, nearSkirts, &GlowSource::place, m_near.batch(batch));
        addSkirts(plan.view, own, options.strength, farSkirts, &GlowSource::place, m_far.batch(batch));
        addSkirts(plan.view, own, options.strength, {&tailSkirt, 1}, &GlowSource::behind, m_far.batch(batch));
    });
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
