#include "core/render/light/tile_kernels.h"

#include <algorithm>
#include <array>

#include <hwy/cache_control.h>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/light/tile_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/base/simd/chosen_lanes-inl.h"
#include "core/base/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// Each lane's number over 4, and the rest of that.
constexpr std::array<float, 16> quarterOfLane{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
constexpr std::array<float, 4> restOfLane{0, 1, 2, 3};

/// The part of `rows` that a splat may touch in `columns` columns of a tile, starting at `x`.
HWY_INLINE Rows rowsOf(const Splat& splat, QPoint corner, int x, int columns, Rows rows)
{
    const float first = static_cast<float>(corner.x() + x) + 0.5F - splat.x;
    const float last = first + static_cast<float>(columns - 1);
    const float lean = -splat.xy / (2 * splat.yy);
    const float nearest = std::clamp(0.0F, first, last);
    const float half = std::sqrt(
        std::max(0.0F, (1 - splat.xx * nearest * nearest) / splat.yy + lean * lean * nearest * nearest));
    const float middle = splat.y - static_cast<float>(corner.y()) - 0.5F;
    const auto held = [&](float row) {
        return static_cast<int>(
            std::max(static_cast<float>(rows.first), std::min(static_cast<float>(rows.end), row)));
    };
    return {held(middle + std::min(lean * first, lean * last) - half),
            held(middle + std::max(lean * first, lean * last) + half + 1)};
}

void drawSplatsInLanes(std::span<const Splat> splats, QPoint corner, float factor, float* pixels)
{
    const std::array<float, 4> gains{factor, factor, factor, 0};
    // A vector of weights covers four columns of some rows, and the light of those takes four vectors.
    constexpr int step = 4;
    constexpr int rowsInVector = wideFloats / step;
    // From this many rows on, it pays to find those that each column needs.
    constexpr int tallSplat = 14;
    const auto offsets = hn::LoadDup128(wide, restOfLane.data());
    const auto quarters = hn::LoadU(wide, quarterOfLane.data());
    const auto pixelsOf = [&](int part) {
        return hn::IndicesFromVec(wide, hn::ConvertTo(intTag, quarters + part * rowsInVector));
    };
    const std::array spreads{pixelsOf(0), pixelsOf(1), pixelsOf(2), pixelsOf(3)};
    const auto gain = hn::LoadDup128(wide, gains.data());
    const auto one = hn::Set(wide, 1);

    for (const Splat& splat : splats) {
        // Four pixels lie within one cache line.
        const int left = std::max(splat.left - corner.x(), 0) / step * step;
        const int top = std::max(splat.top - corner.y(), 0);
        const int right = std::min(splat.right - corner.x(), tile::width - 1);
        const int bottom = std::min(splat.bottom - corner.y(), tile::height - 1);
        const auto peak = hn::LoadDup128(wide, &splat.peak.red) * gain;
        const auto yy = hn::Set(wide, splat.yy);
        const auto belowLast = hn::Set(wide, static_cast<float>(corner.y() + bottom + 1) - splat.y);
        for (int x = left; x <= right; x += step) {
            const auto dx = offsets + hn::Set(wide, static_cast<float>(corner.x() + x) + 0.5F - splat.x);
            const auto level = hn::NegMulAdd(dx * dx, hn::Set(wide, splat.xx), one);
            const auto slope = dx * hn::Set(wide, splat.xy);
            const Rows rows = bottom - top < tallSplat ? Rows{top, bottom + 1}
                                                       : rowsOf(splat, corner, x, step, {top, bottom + 1});
            auto dy = quarters + hn::Set(wide, static_cast<float>(corner.y() + rows.first) + 0.5F - splat.y);
            float* at = pixels + rows.first * tile::rowFloats + 4L * x;
            for (int y = rows.first; y < rows.end;
                 y += rowsInVector, at += rowsInVector * tile::rowFloats, dy = dy + rowsInVector) {
                auto weight = hn::Max(hn::NegMulAdd(hn::MulAdd(yy, dy, slope), dy, level), hn::Zero(wide));
                weight *= weight;
                weight = hn::IfThenElseZero(dy < belowLast, weight * weight);
                HWY_UNROLL(4)
                for (std::ptrdiff_t part = 0; part < 4; ++part) {
                    float* own = at + part * wideFloats / 16 * tile::rowFloats + part * wideFloats % 16;
                    hn::StoreU(
                        hn::MulAdd(hn::TableLookupLanes(weight, spreads[part]), peak, hn::LoadU(wide, own)),
                        wide, own);
                }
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

/// Copies a row to its tile with non-temporal stores, unless it is black.
HWY_INLINE void keepUsed(const tile::Packed::Row& row, int y, tile::Packed& packed)
{
    tile::UsedRows& used = packed.light;
    constexpr hn::CappedTag<std::uint16_t, tile::UsedRows::endPixels> halves;
    const auto isUsed = [&](std::size_t from, std::size_t to) {
        auto any = hn::Zero(halves);
        for (const auto& channel : row) {
            HWY_UNROLL(8)
            for (std::size_t x = from; x < to; x += hn::MaxLanes(halves))
                any = hn::Or(any, hn::Load(halves, &channel[x]));
        }
        return !hn::AllTrue(halves, any == hn::Zero(halves));
    };
    if (!isUsed(0, tile::width))
        return;
    used.anywhere |= 1U << y;
    used.left |= static_cast<std::uint32_t>(isUsed(0, tile::UsedRows::endPixels)) << y;
    used.right |= static_cast<std::uint32_t>(isUsed(tile::width - tile::UsedRows::endPixels, tile::width))
                  << y;
    const hn::Repartition<std::uint16_t, decltype(wide)> wideHalves;
    for (std::size_t channel = 0; channel < row.size(); ++channel) {
        HWY_UNROLL(4)
        for (std::size_t x = 0; x < tile::width; x += hn::MaxLanes(wideHalves))
            hn::Stream(hn::Load(wideHalves, &row[channel][x]), wideHalves, &packed.rows[y][channel][x]);
    }
}

HWY_FLATTEN void finishLightInLanes(const float* trails, float gain, float* fresh, const TileOutputs& outputs)
{
    static_assert(tile::reduction == 4);
    const hn::RebindToUnsigned<decltype(wide)> words;
    const hn::Repartition<std::uint16_t, decltype(wide)> halves;
    alignas(64) static constexpr std::array<float, tile::rowFloats> dark{};
    alignas(64) std::array<std::array<float, tile::width>, 3> columns{};
    alignas(64) tile::Packed::Row row;
    const auto evens = [](auto low, auto high) { return hn::ConcatEven(wide, high, low); };
    const auto odds = [](auto low, auto high) { return hn::ConcatOdd(wide, high, low); };
    tile::Packed& packed = *outputs.packed;
    packed.light = {};

    for (int y = 0; y < tile::height; ++y, fresh += tile::rowFloats) {
        const float* old = trails != nullptr ? trails + y * tile::rowFloats : dark.data();
        const float* ahead = trails != nullptr && y + 2 < tile::height ? old + 2 * tile::rowFloats : old;
        const auto carried = hn::Set(wide, y % 4 == 0 ? 0 : 1);
        const auto take = [&](std::ptrdiff_t at) {
            hwy::Prefetch(ahead + at);
            const auto sum =
                hn::MulAdd(hn::LoadU(wide, old + at), hn::Set(wide, gain), hn::LoadU(wide, fresh + at));
            hn::StoreU(hn::Zero(wide), wide, fresh + at);
            return sum;
        };
        const auto channelsAt = [&](std::ptrdiff_t x) {
            return channelsOf({take(4 * x), take(4 * x + wideFloats), take(4 * x + 2 * wideFloats),
                               take(4 * x + 3 * wideFloats)});
        };
        for (std::ptrdiff_t x = 0; x < tile::width; x += 2 * wideFloats) {
            const std::array pair{channelsAt(x), channelsAt(x + wideFloats)};
            HWY_UNROLL(3)
            for (std::size_t channel = 0; channel < 3; ++channel) {
                const auto rounded = [&](std::size_t which) {
                    return hn::BitCast(halves,
                                       hn::BitCast(words, pair[which][channel]) + hn::Set(words, 0x8000));
                };
                hn::Store(hn::ConcatOdd(halves, rounded(1), rounded(0)), halves, &row[channel][x]);
                HWY_UNROLL(2)
                for (std::size_t which = 0; which < 2; ++which) {

                    float* sums = &columns[channel][x + which * wideFloats];
                    hn::Store(hn::MulAdd(hn::Load(wide, sums), carried, pair[which][channel]), wide, sums);
                }
            }
        }
        keepUsed(row, y, packed);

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
    hwy::FlushStream();
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(drawSplatsInLanes);
HWY_EXPORT(sweepTrailsInLanes);
HWY_EXPORT(finishLightInLanes);

void drawSplats(std::span<const Splat> splats, QPoint corner, float gain, float* pixels)
{
    HWY_DYNAMIC_DISPATCH(drawSplatsInLanes)(splats, corner, gain, pixels);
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
