#include "core/render/air/smoke_painter.h"

#include "core/base/rng.h"
#include "core/render/develop/plane_kernels.h"
#include "core/render/look/smoke_light-inl.h"
#include "core/sim/smoke_blob.h"

#include <bit>

namespace kamuro {
namespace {


/// The standard deviation of a point in a level, in its pixels.
constexpr float pointSigma = 0.85F;
/// A level has this many pixels outside the picture on each side, so that smoke comes into view gradually.
constexpr float apronPixels = 1.5F;

std::array<Plane, 4> fourPlanes(QSize size)
{
    return {Plane(size), Plane(size), Plane(size), Plane(size)};
}



/// Within 0.09 of it, and exact at the powers of two.
float roughLog2(float value)
{
    return static_cast<float>(std::bit_cast<std::int32_t>(value)) / 0x800000 - 127;
}

void addPoint(Plane& plane, float x, float y, float value)
{
    // What is just outside counts at the edge, and less the further out it is.
    const float heldX = std::clamp(x, 0.0F, static_cast<float>(plane.width()) - 1.001F);
    const float heldY = std::clamp(y, 0.0F, static_cast<float>(plane.height()) - 1.001F);
    value *= std::max(0.0F, 1 - (std::abs(x - heldX) + std::abs(y - heldY)) / apronPixels);
    const auto column = static_cast<int>(heldX);
    const auto row = static_cast<int>(heldY);
    const float right = heldX - static_cast<float>(column);
    const float lower = value * (heldY - static_cast<float>(row));
    float* at = plane.row(row) + column;
    at[0] += (value - lower) * (1 - right);
    at[1] += (value - lower) * right;
    at[plane.stride()] += lower * (1 - right);
    at[plane.stride() + 1] += lower * right;
}

} // namespace

SmokePainter::SmokePainter(QSize pictureSize) : m_image(pictureSize)
{
    constexpr int smallestSide = 4;
    for (QSize size = m_image.opacity.size();
         m_levels.empty() || std::min(size.width(), size.height()) >= smallestSide;
         size = {(size.width() + 1) / 2, (size.height() + 1) / 2})
        m_levels.push_back({fourPlanes(size), fourPlanes(size)});
    m_batches.fill(Points(m_levels.size()));
}

void SmokePainter::project(const FramePlan& plan, const SmokeInAir& smoke, const Lighting& lighting,
                           Points& points) const
{
    constexpr float shutterBlur = 0.15F;
    const Camera& camera = plan.view.camera;
    const Vec3 origin = smoke.piece->scheduled->origin;
    const Camera::Matrix matrix = camera.matrixFrom(origin);
    const auto now = static_cast<float>(plan.time - smoke.piece->time);
    const float shutter = plan.view.exposure.shutter;
    const float smear = shutterBlur * shutter * static_cast<float>(plan.breeze.length());
    const float perReduction = 1 / static_cast<float>(m_image.reduction);
    const float focal = static_cast<float>(camera.focal) * perReduction;
    const float perWidth = 1 / static_cast<float>(camera.size.width());
    const float perHeight = 1 / static_cast<float>(camera.size.height());
    const float lastLevel = static_cast<float>(m_levels.size()) - 1.001F;
    const Light albedo = HWY_NAMESPACE::smokeAlbedo * lighting.gain;
    for (const Parcel& parcel : smoke.parcels) {
        // Each parcel is taken at a moment of its own while the shutter is open.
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
        const float level = std::clamp(roughLog2(sigma * scale / pointSigma), 0.0F, lastLevel);
        // Smoke that comes up to the eye fades out.
        const float area = blob.area * static_cast<float>(plan.smoke) * scale * scale *
                           std::min(1.0F, depth / (8 * sigma) - 0.5F);
        const auto first = static_cast<int>(level);
        for (int own = first; own <= first + 1; ++own) {
            const float shrink = 1 / static_cast<float>(1 << own);
            const float share = area * shrink * shrink * (1 - std::abs(level - static_cast<float>(own)));
            if (share > 0)
                points[own].push_back({x * perReduction * shrink - 0.5F,
                                       y * perReduction * shrink - 0.5F,
                                       {light.red * share, light.green * share, light.blue * share, share}});
        }
    }
}

void SmokePainter::drawChannel(std::size_t channel)
{
    for (auto index = std::ssize(m_levels) - 1; index >= 0; --index) {
        Plane& sharp = m_levels[index].sharp[channel];
        Plane& soft = m_levels[index].soft[channel];
        const Rows rows{0, sharp.height()};
        std::fill_n(sharp.row(0), sharp.stride() * sharp.height() - Plane::margin, 0.0F);
        for (const Points& batch : m_batches) {
            for (const Point& point : batch[index])
                addPoint(sharp, point.x, point.y, point.values[channel]);
        }
        blurRows(sharp, soft, rows, BlurWidth::Three);
        if (index + 1 < std::ssize(m_levels))
            addEnlargedRows(soft, soft, 1, m_levels[index + 1].soft[channel], rows);
    }
}

const SmokeImage& SmokePainter::paint(const FramePlan& plan, std::span<const SmokeInAir> smokes,
                                      const Lighting& lighting, WorkerPool& workers)
{
    // Each batch takes every n-th piece, so the order in which smoke adds up never varies.
    workers.forEach(static_cast<int>(m_batches.size()), [&](int batch) {
        for (std::vector<Point>& level : m_batches[batch])
            level.clear();
        for (std::size_t index = batch; index < smokes.size(); index += m_batches.size())
            project(plan, smokes[index], lighting, m_batches[batch]);
    });
    workers.forEach(4, [this](int channel) { drawChannel(channel); });
    inBands(m_image.opacity, workers,
            [&](Rows rows) { shadeSmokeRows(m_levels.front().soft, m_image, rows); });
    return m_image;
}

} // namespace kamuro
