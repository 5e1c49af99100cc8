#include "core/render/air/figure_glow_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/air/figure_glow_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd/noise-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

/// Cloud noise within about ±1. Finer octaves rise faster, so the pattern changes as it drifts.
HWY_INLINE Floats cloudAt(Floats x, Floats y, double time)
{
    const Floats coarse = noiseAt(0.8 * x + 0.6 * y + 0.05 * time, 0.8 * y - 0.6 * x + 0.12 * time);
    const Floats middle = noiseAt(2.1 * x + 0.5 * coarse + 9, 2.4 * y + 0.45 * time);
    const Floats fine = noiseAt(4.3 * x - 2 * y + 0.6 * middle, 4.6 * y + 2 * x + 0.6 * coarse + 1.1 * time);
    return 0.65 * coarse + 0.42 * middle + 0.24 * fine + 0.11 * noiseAt(11 * x + fine, 11 * y + 2.6 * time);
}

HWY_FLATTEN void addMottledRowsInLanes(std::span<const Plane> near, std::span<const Plane> far,
                                       const Mottling& mottling, Planes& glow, Rows rows)
{
    constexpr double faintest = 1e-5;
    const auto fading = [&](auto pixel, double size) {
        return smoothed((size / 2 - magnitude(pixel + 0.5 - size / 2) - 0.5) / mottling.fadePixels);
    };
    for (int y = rows.first; y < rows.end; ++y) {
        for (std::ptrdiff_t x = 0; x < glow[0].width(); x += wideFloats) {
            const auto at = [&](const Plane& plane) { return hn::LoadU(wide, plane.row(y) + x); };
            if (hn::AllTrue(wide, at(far[0]) + at(far[1]) + at(far[2]) < all(faintest)))
                continue;
            const Floats column = hn::Iota(wide, 0) + static_cast<double>(x);
            const Floats cloud = cloudAt(mottling.first.x() + column * mottling.step,
                                         all(mottling.first.y() + y * mottling.step), mottling.time);
            const Floats shown = mottling.fadePixels > 0
                                     ? fading(column, mottling.size.width()) *
                                           fading(static_cast<double>(y), mottling.size.height())
                                     : all(1);
            const Floats ofNear = squared(1 + 0.18 * cloud) * shown;
            const Floats ofFar = squared(squared(1 + 0.42 * cloud)) * (0.87 * shown);
            for (std::size_t channel = 0; channel < glow.size(); ++channel)
                hn::StoreU(at(glow[channel]) + at(near[channel]) * ofNear + at(far[channel]) * ofFar, wide,
                           glow[channel].row(y) + x);
        }
    }
}

} // namespace
} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(addMottledRowsInLanes);

void addMottledRows(std::span<const Plane> near, std::span<const Plane> far, const Mottling& mottling,
                    Planes& glow, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(addMottledRowsInLanes)(near, far, mottling, glow, rows);
}

} // namespace kamuro
#endif
