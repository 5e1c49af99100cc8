#include "core/render/light/tile_kernels.h"

#include "core/render/light/point_kernels.h"

#include <algorithm>
#include <array>

#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/light/tile_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

constexpr std::array<float, 16> pixelOfLane{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
/// The factor on each float of a pixel.
HWY_INLINE auto gainsOf(Medium medium, float gain)
{
    return medium == Medium::Light ? std::array<float, 4>{gain, gain, gain, 0}
                                   : std::array<float, 4>{0, 0, 0, gain};
}

/// A mark's red, green and blue, and then its red again for the smoke.
template <class Tag>
HWY_INLINE auto channelsOf(Tag tag, const Light& light)
{
    static constexpr std::array<float, 4> last{0, 0, 0, 1};
    const auto loaded = hn::LoadDup128(tag, &light.red);
    return hn::IfThenElse(hn::LoadDup128(tag, last.data()) > hn::Zero(tag), hn::Broadcast<0>(loaded), loaded);
}

void drawSplatsInLanes(std::span<const Splat> splats, Medium medium, QPoint corner, float factor,
                       float* pixels)
{
    const std::array<float, 4> gains = gainsOf(medium, factor);
    constexpr int step = wideFloats / 4;
    const auto offsets = hn::LoadU(wide, pixelOfLane.data());
    const auto gain = hn::LoadDup128(wide, gains.data());
    const auto one = hn::Set(wide, 1);

    for (const Splat& splat : splats) {
        const int left = std::max(splat.left - corner.x(), 0);
        const int top = std::max(splat.top - corner.y(), 0);
        const int right = std::min(splat.right - corner.x(), tile::width - 1);
        const int bottom = std::min(splat.bottom - corner.y(), tile::height - 1);
        const auto peak = channelsOf(wide, splat.peak) * gain;
        const auto yy = hn::Set(wide, splat.yy);
        const auto firstDy = hn::Set(wide, static_cast<float>(corner.y() + top) + 0.5F - splat.y);
        for (int x = left; x <= right; x += step) {
            const auto dx = offsets + hn::Set(wide, static_cast<float>(corner.x() + x) + 0.5F - splat.x);
            const auto level = hn::NegMulAdd(dx * dx, hn::Set(wide, splat.xx), one);
            const auto slope = dx * hn::Set(wide, splat.xy);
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

bool sweepTrailsInLanes(float* trails)
{
    auto brightest = hn::Zero(wide);
    for (std::ptrdiff_t row = 0; row < tile::floats; row += tile::rowFloats) {
        for (std::ptrdiff_t at = row; at < row + 4L * tile::width; at += wideFloats) {
            auto light = hn::LoadU(wide, trails + at);
            light = hn::IfThenZeroElse(light < hn::Set(wide, faintestLight), light);
            brightest = hn::Max(brightest, light);
            hn::StoreU(light, wide, trails + at);
        }
    }
    return !hn::AllTrue(wide, brightest == hn::Zero(wide));
}

HWY_FLATTEN void finishLightInLanes(const float* trails, float gain, float* fresh, const TileOutputs& outputs)
{
    static_assert(tile::reduction == 4);
    const hn::RebindToUnsigned<decltype(wide)> words;
    const hn::Rebind<std::uint16_t, decltype(wide)> halves;
    alignas(64) static constexpr std::array<float, tile::rowFloats> dark{};
    alignas(64) std::array<std::array<float, tile::width>, 3> columns{};
    const auto evens = [](auto low, auto high) { return hn::ConcatEven(wide, high, low); };
    const auto odds = [](auto low, auto high) { return hn::ConcatOdd(wide, high, low); };
    for (int y = 0; y < tile::height; ++y, fresh += tile::rowFloats) {
        const float* old = trails != nullptr ? trails + y * tile::rowFloats : dark.data();
        const float* ahead = trails != nullptr && y + 2 < tile::height ? old + 2 * tile::rowFloats : old;
        const auto carried = hn::Set(wide, y % 4 == 0 ? 0 : 1);
        const auto* packedAhead =
            reinterpret_cast<const char*>(&outputs.packed->rows[std::min(y + 2, tile::height - 1)]);
        for (std::ptrdiff_t x = 0; x < tile::width; x += wideFloats) {
            const auto take = [&](int part) {
                const std::ptrdiff_t at = 4 * x + part * wideFloats;
                hwy::Prefetch(ahead + at);
                const auto sum =
                    hn::MulAdd(hn::LoadU(wide, old + at), hn::Set(wide, gain), hn::LoadU(wide, fresh + at));
                hn::StoreU(hn::Zero(wide), wide, fresh + at);
                return sum;
            };
            const auto pack = [&](auto value, int channel) {
                const auto rounded = hn::ShiftRight<16>(hn::BitCast(words, value) + hn::Set(words, 0x8000));
                hn::Store(hn::TruncateTo(halves, rounded), halves,
                          outputs.packed->rows[y][channel].data() + x);
            };
            const auto put = [&](auto light, int channel) {
                pack(light, channel);
                hn::Store(hn::MulAdd(hn::Load(wide, columns[channel].data() + x), carried, light), wide,
                          columns[channel].data() + x);
            };
            hwy::Prefetch(packedAhead + x * (sizeof(tile::Packed::Row) / tile::width));
            const auto first = take(0);
            const auto second = take(1);
            const auto third = take(2);
            const auto fourth = take(3);
            put(evens(evens(first, second), evens(third, fourth)), 0);
            put(evens(odds(first, second), odds(third, fourth)), 1);
            put(odds(evens(first, second), evens(third, fourth)), 2);
            pack(odds(odds(first, second), odds(third, fourth)), tile::smokeChannel);
        }
        for (std::size_t channel = 0; y % 4 == 3 && channel < 3; ++channel) {
            const auto pairs = [&](auto low, auto high) { return evens(low, high) + odds(low, high); };
            float* out = (*outputs.reduced)[channel].row(outputs.corner.y() + y / 4) + outputs.corner.x();
            for (std::ptrdiff_t x = 0; x < tile::width; x += 4 * wideFloats) {
                const auto at = [&](int part) {
                    return hn::Load(wide, columns[channel].data() + x + part * wideFloats);
                };
                hn::StoreU(pairs(pairs(at(0), at(1)), pairs(at(2), at(3))) * hn::Set(wide, 1.0F / 16), wide,
                           out + x / 4);
            }
        }
    }
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(drawSplatsInLanes);
HWY_EXPORT(sweepTrailsInLanes);
HWY_EXPORT(finishLightInLanes);

void drawBin(const Bin& bin, Medium medium, QPoint corner, float gain, float* pixels)
{
    drawPoints(bin.pointSplats, medium, gain, pixels);
    HWY_DYNAMIC_DISPATCH(drawSplatsInLanes)(bin.splats, medium, corner, gain, pixels);
}

bool sweepTrails(float* trails)
{
    return HWY_DYNAMIC_DISPATCH(sweepTrailsInLanes)(trails);
}

void finishLight(const float* trails, float gain, float* fresh, const TileOutputs& outputs)
{
    HWY_DYNAMIC_DISPATCH(finishLightInLanes)(trails, gain, fresh, outputs);
}

} // namespace kamuro
#endif
