#include "core/render/air/smoke_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/air/smoke_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd/chosen_lanes-inl.h"
#include "core/render/look/smoke_light-inl.h"
#include "core/sim/smoke/smoke_blob-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

/// Gathers the parcels that are in view, so that only those are lit and sorted.
class SmokeProjector {
public:
    SmokeProjector(const FramePlan& plan, const SmokeLighting& lighting, int reduction, BlobBins& bins)
        : m_plan(plan), m_lighting(lighting), m_reduction(reduction), m_bins(bins)
    {
    }

    HWY_INLINE void add(const SmokeInAir& smoke)
    {
        const Vec3 origin = smoke.shotPart->scheduled->origin;
        const Camera::Matrix matrix = m_plan.view.camera.matrixFrom(origin);
        const Floats now = all(m_plan.time - smoke.shotPart->time);
        const double shutter = m_plan.view.exposure.shutter;
        for (const ParcelPacket& packet : smoke.packets) {
            for (std::ptrdiff_t first = 0; first < packetStars; first += wideFloats) {
                const auto own = [first](const PerStar<float>& lanes) {
                    return hn::Load(wide, &lanes[first]);
                };
                Floats age = now - own(packet.birth);
                if (shutter > 0)
                    age = age - shutter * momentsOf(packet, first);
                const Mask isThere = hn::And(age > all(0), age < all(smokeSeconds));
                age = atLeast(age, 0);
                const Floats weight =
                    hn::IfThenElseZero(isThere, weightOf(own(packet.radius), own(packet.beadSpan),
                                                         own(packet.threadSpan), age, m_plan.smokeStride));
                if (hn::AllTrue(wide, weight == all(0)))
                    continue;
                ParcelOf<Floats> parcels;
                parcels.forEachWith(
                    packet, [&](Floats& lanes, const PerStar<float>& stored) { lanes = own(stored); });
                project(blobsOf(parcels, age, origin.y, m_plan.breeze, m_plan.smokeStride), weight,
                        parcels.shade, matrix);
            }
        }
    }

    /// Lights the gathered blobs, and hands them to the bins.
    HWY_NOINLINE void flush()
    {
        const QSize size = m_plan.view.camera.size;
        const Light albedo = smokeAlbedo * m_lighting.gain;
        const Light ambient = m_lighting.ambient;
        auto& [red, green, blue, areas] = m_blobs.values;
        for (int index = 0; index < m_blobs.count; index += wideFloats) {
            const auto own = [index](const LooseBlobs::Numbers& numbers) {
                return hn::LoadU(wide, &numbers[index]);
            };
            const Triples falling = lightAt(own(m_blobs.x) * m_reduction / size.width(),
                                            own(m_blobs.y) * m_reduction / size.height(), own(m_depths));
            const Floats scattered = own(m_shades) * own(areas);
            hn::StoreU((falling.x * albedo.red + ambient.red) * scattered, wide, &red[index]);
            hn::StoreU((falling.y * albedo.green + ambient.green) * scattered, wide, &green[index]);
            hn::StoreU((falling.z * albedo.blue + ambient.blue) * scattered, wide, &blue[index]);
        }
        sortBlobs(m_blobs, m_bins);
    }

private:
    /// With an open shutter, each parcel is sampled at its own random fraction of that time.
    static HWY_NOINLINE Floats momentsOf(const ParcelPacket& packet, std::ptrdiff_t first)
    {
        PerStar<float> moments{};
        for (std::ptrdiff_t lane = 0; lane < wideFloats; ++lane)
            moments[lane] =
                static_cast<float>(Rng(std::bit_cast<std::uint32_t>(packet.eddy[0][first + lane])).unit());
        return hn::LoadU(wide, moments.data());
    }

    HWY_INLINE void project(const SmokeBlobs& blobs, Floats weight, Floats shade,
                            const Camera::Matrix& matrix)
    {
        constexpr double shutterBlur = 0.15;
        const Camera& camera = m_plan.view.camera;
        const auto seen = [&](std::size_t axis) {
            return matrix[3][axis] + matrix[0][axis] * blobs.place.x + matrix[1][axis] * blobs.place.y +
                   matrix[2][axis] * blobs.place.z;
        };
        const Floats depth = seen(2);
        const Floats sigma = blobs.sigma + shutterBlur * m_plan.view.exposure.shutter * m_windSpeed;
        const Floats perDepth = 1 / (depth * m_reduction);
        const Floats x = seen(0) * perDepth;
        const Floats y = seen(1) * perDepth;
        const Floats scale = camera.focal * perDepth;
        const Floats reach = 6 * sigma * scale + 4;
        // Smoke close to the eye fades out.
        const Floats shown = atMost(depth / (8 * sigma) - 0.5, 1);
        const Floats area = blobs.area * weight * m_plan.smoke * squared(scale) * shown;
        const Floats outside = hn::Max(hn::Max(0 - x, x - camera.size.width() / m_reduction),
                                       hn::Max(0 - y, y - camera.size.height() / m_reduction));
        const ChosenLanes chosen(hn::And(hn::And(shown > all(0), area > all(0)), outside <= reach));
        const auto put = [&](Floats lanes, LooseBlobs::Numbers& numbers) {
            hn::StoreU(chosen.of(lanes), wide, &numbers[m_blobs.count]);
        };
        put(x, m_blobs.x);
        put(y, m_blobs.y);
        put(sigma * scale, m_blobs.sigma);
        put(area, m_blobs.values[3]);
        put(depth, m_depths);
        put(shade, m_shades);
        m_blobs.count += chosen.count();
        if (m_blobs.count > LooseBlobs::most - wideFloats)
            flush();
    }

    /// The grid's light at fractions of the picture's width and height, and at depths in metres.
    HWY_INLINE Triples lightAt(Floats across, Floats down, Floats depth) const
    {
        constexpr std::ptrdiff_t rowFloats = 4L * LightGrid::columns;
        constexpr std::ptrdiff_t sliceFloats = rowFloats * LightGrid::rows;
        const LightGrid& grid = *m_lighting.grid;
        const Floats behind = depth - grid.distance();
        const std::array shares{across, down, 0.5 + 0.5 * behind / (magnitude(behind) + grid.halfDepth())};
        constexpr std::array nodes{LightGrid::columns, LightGrid::rows, LightGrid::slices};
        constexpr std::array<double, 3> steps{4, rowFloats, sliceFloats};
        // NOLINTBEGIN(*-member-init): clearing them would cost as much as filling them.
        alignas(64) std::array<PerStar<float>, 3> parts;
        alignas(64) PerStar<std::int32_t> corners;
        alignas(64) PerStar<std::array<float, 4>> lights;
        // NOLINTEND(*-member-init)
        Floats corner = all(0);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            // Lanes past the last blob may hold anything.
            const Floats share = hn::IfThenElseZero(shares[axis] > all(0), atMost(shares[axis], 0.9999));
            const Floats place = share * (nodes[axis] - 1);
            hn::Store(place - hn::Floor(place), wide, parts[axis].data());
            corner = corner + hn::Floor(place) * steps[axis];
        }
        hn::Store(hn::ConvertTo(intTag, corner), intTag, corners.data());
        const hn::FixedTag<float, 4> node;
        for (std::ptrdiff_t lane = 0; lane < wideFloats; ++lane) {
            const auto between = [&](auto first, auto second, std::size_t axis) {
                return hn::MulAdd(second - first, hn::Set(node, parts[axis][lane]), first);
            };
            const auto inRow = [&](const float* at) {
                return between(hn::LoadU(node, at), hn::LoadU(node, at + 4), 0);
            };
            const auto inSlice = [&](const float* at) {
                return between(inRow(at), inRow(at + rowFloats), 1);
            };
            const float* first = grid.nodes() + corners[lane];
            hn::Store(between(inSlice(first), inSlice(first + sliceFloats), 2), node, lights[lane].data());
        }
        Triples light;
        Floats unused;
        hn::LoadInterleaved4(wide, lights.front().data(), light.x, light.y, light.z, unused);
        return light;
    }

    const FramePlan& m_plan;
    const SmokeLighting& m_lighting;
    double m_reduction;
    double m_windSpeed = m_plan.breeze.length();
    BlobBins& m_bins;
    LooseBlobs m_blobs;
    LooseBlobs::Numbers m_depths{};
    LooseBlobs::Numbers m_shades{};
};

HWY_FLATTEN void projectSmokeInLanes(const FramePlan& plan, std::span<const SmokeInAir> smokes,
                                     std::size_t step, const SmokeLighting& lighting, int reduction,
                                     BlobBins& bins)
{
    SmokeProjector projector(plan, lighting, reduction, bins);
    for (std::size_t index = 0; index < smokes.size(); index += step)
        projector.add(smokes[index]);
    projector.flush();
}

} // namespace
} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(projectSmokeInLanes);

void projectSmoke(const FramePlan& plan, std::span<const SmokeInAir> smokes, std::size_t step,
                  const SmokeLighting& lighting, int reduction, BlobBins& bins)
{
    HWY_DYNAMIC_DISPATCH(projectSmokeInLanes)(plan, smokes, step, lighting, reduction, bins);
}

} // namespace kamuro
#endif
