#include "core/render/tile_kernels.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/tile_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/render/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

void drawDabsInLanes(std::span<const Dab> dabs, QPoint corner, float* pixels)
{
    static constexpr std::array<float, 16> pixelOfLane{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    static constexpr std::array<float, 4> colorOnly{1, 1, 1, 0};
    constexpr int step = wideFloats / 4;
    const auto offsets = hn::LoadU(wide, pixelOfLane.data());
    const auto noAlpha = hn::LoadDup128(wide, colorOnly.data());
    const auto one = hn::Set(wide, 1);

    for (const Dab& dab : dabs) {
        const int left = std::max(dab.left - corner.x(), 0);
        const int top = std::max(dab.top - corner.y(), 0);
        const int right = std::min(dab.right - corner.x(), tile::width - 1);
        const int bottom = std::min(dab.bottom - corner.y(), tile::height - 1);
        const auto peak = hn::LoadDup128(wide, &dab.peak.red) * noAlpha;
        const auto yy = hn::Set(wide, dab.yy);
        const auto firstDy = hn::Set(wide, static_cast<float>(corner.y() + top) + 0.5F - dab.y);
        for (int x = left; x <= right; x += step) {
            const auto dx = offsets + hn::Set(wide, static_cast<float>(corner.x() + x) + 0.5F - dab.x);
            const auto level = hn::NegMulAdd(dx * dx, hn::Set(wide, dab.xx), one);
            const auto slope = dx * hn::Set(wide, dab.xy);
            auto dy = firstDy;
            float* at = pixels + top * tile::rowFloats + 4L * x;
            for (int y = top; y <= bottom; ++y, at += tile::rowFloats, dy += one) {
                auto weight = hn::Max(hn::NegMulAdd(hn::MulAdd(yy, dy, slope), dy, level), hn::Zero(wide));
                weight *= weight;
                hn::StoreU(hn::MulAdd(weight * weight, peak, hn::LoadU(wide, at)), wide, at);
            }
        }
    }
}

bool sweepTrailsInLanes(float* trails, float* sum)
{
    auto brightest = hn::Zero(wide);
    for (std::ptrdiff_t row = 0; row < tile::floats; row += tile::rowFloats) {
        for (std::ptrdiff_t at = row; at < row + 4L * tile::width; at += wideFloats) {
            auto light = hn::LoadU(wide, trails + at);
            light = hn::IfThenZeroElse(light < hn::Set(wide, faintestLight), light);
            brightest = hn::Max(brightest, light);
            hn::StoreU(light, wide, trails + at);
            if (sum != nullptr)
                hn::StoreU(light + hn::LoadU(wide, sum + at), wide, sum + at);
        }
    }
    return !hn::AllTrue(wide, brightest == hn::Zero(wide));
}

void reduceTileInLanes(const float* pixels, float* reduced, std::ptrdiff_t reducedRowFloats)
{
    static_assert(tile::reduction == 4);
    alignas(64) std::array<float, 4L * tile::width> columns{};
    for (int row = 0; row < tile::height / 4;
         ++row, pixels += 4 * tile::rowFloats, reduced += reducedRowFloats) {
        for (std::ptrdiff_t at = 0; at < std::ssize(columns); at += wideFloats) {
            const float* top = pixels + at;
            hn::Store(
                (hn::LoadU(wide, top) + hn::LoadU(wide, top + tile::rowFloats)) +
                    (hn::LoadU(wide, top + 2 * tile::rowFloats) + hn::LoadU(wide, top + 3 * tile::rowFloats)),
                wide, columns.data() + at);
        }
        for (std::ptrdiff_t at = 0; at < tile::width; at += 4) {
            const float* left = columns.data() + 4 * at;
            const auto sum = (hn::Load(single, left) + hn::Load(single, left + 4)) +
                             (hn::Load(single, left + 8) + hn::Load(single, left + 12));
            hn::StoreU(sum * hn::Set(single, 1.0F / 16), single, reduced + at);
        }
    }
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(drawDabsInLanes);
HWY_EXPORT(sweepTrailsInLanes);
HWY_EXPORT(reduceTileInLanes);

void drawDabs(std::span<const Dab> dabs, QPoint corner, float* pixels)
{
    HWY_DYNAMIC_DISPATCH(drawDabsInLanes)(dabs, corner, pixels);
}

bool sweepTrails(float* trails, float* sum)
{
    return HWY_DYNAMIC_DISPATCH(sweepTrailsInLanes)(trails, sum);
}

void reduceTile(const float* pixels, float* reduced, std::ptrdiff_t reducedRowFloats)
{
    HWY_DYNAMIC_DISPATCH(reduceTileInLanes)(pixels, reduced, reducedRowFloats);
}

} // namespace kamuro
#endif
