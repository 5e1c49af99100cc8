#include "core/render/air/smoke_painter.h"

#include "core/base/rng.h"
#include "core/render/look/smoke_light-inl.h"
#include "core/render/post/plane_kernels.h"
#include "core/sim/smoke/smoke_blob.h"

#include <bit>

namespace kamuro {

SmokePainter::SmokePainter(QSize pictureSize) : m_image(pictureSize), m_blobs(m_image.opacity.size(), 4) {}

void SmokePainter::project(const FramePlan& plan, const SmokeInAir& smoke, const Lighting& lighting,
                           int batch)
{
    constexpr float shutterBlur = 0.15F;
    const Camera& camera = plan.view.camera;
    const Vec3 origin = smoke.shotPart->scheduled->origin;
    const Camera::Matrix matrix = camera.matrixFrom(origin);
    const auto now = static_cast<float>(plan.time - smoke.shotPart->time);
    const float shutter = plan.view.exposure.shutter;
    const float smear = shutterBlur * shutter * static_cast<float>(plan.breeze.length());
    const float perReduction = 1 / static_cast<float>(m_image.reduction);
    const float focal = static_cast<float>(camera.focal) * perReduction;
    const float perWidth = 1 / static_cast<float>(camera.size.width());
    const float perHeight = 1 / static_cast<float>(camera.size.height());

    const Light albedo = HWY_NAMESPACE::smokeAlbedo * lighting.gain;
    for (const Parcel& parcel : smoke.parcels) {
        // With an open shutter, each parcel is sampled at its own random time.
        const float age =
            now - parcel.birth -
            (shutter > 0
                 ? shutter * static_cast<float>(Rng(std::bit_cast<std::uint32_t>(parcel.eddy[0])).unit())
                 : 0);
        if (age <= 0 || age >= smokeSeconds)
            continue;
        const SmokeBlob blob = blobOf(parcel, age, static_cast<float>(origin.y), plan.breeze,
                                      static_cast<float>(plan.smokeStride));
        const auto seen = [&](std::size_t axis) {
            return matrix[3][axis] + matrix[0][axis] * blob.place[0] + matrix[1][axis] * blob.place[1] +
                   matrix[2][axis] * blob.place[2];
        };
        const float depth = seen(2);
        const float sigma = blob.sigma + smear;
        if (blob.area <= 0 || depth <= 4 * sigma)
            continue;
        const float perDepth = 1 / depth;
        const float x = seen(0) * perDepth;
        const float y = seen(1) * perDepth;
        const float scale = focal * perDepth;
        const float reach = (6 * sigma * scale + 4) / perReduction;
        if (x < -reach || y < -reach || (x - reach) * perWidth > 1 || (y - reach) * perHeight > 1)
            continue;
        const Light light =
            (lighting.grid->at(x * perWidth, y * perHeight, depth) * albedo + lighting.ambient) *
            parcel.shade;

        // Smoke close to the eye fades out.
        const float area = blob.area * static_cast<float>(plan.smoke) * scale * scale *
                           std::min(1.0F, depth / (8 * sigma) - 0.5F);
        m_blobs.add(batch, x * perReduction, y * perReduction, sigma * scale,
                    {light.red * area, light.green * area, light.blue * area, area});
    }
}

const SmokeImage& SmokePainter::paint(const FramePlan& plan, std::span<const SmokeInAir> smokes,
                                      const Lighting& lighting, WorkerPool& workers)
{
    // Each batch takes every n-th shot part, so the order in which smoke adds up never varies.
    workers.forEach(BlobPyramid::batches, [&](int batch) {
        for (std::size_t index = batch; index < smokes.size(); index += BlobPyramid::batches)
            project(plan, smokes[index], lighting, batch);
    });
    const std::span<const Plane> sums = m_blobs.draw(workers);
    inBands(m_image.opacity, workers, [&](Rows rows) { shadeSmokeRows(sums, m_image, rows); });
    return m_image;
}

} // namespace kamuro
