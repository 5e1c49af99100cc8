#include "core/render/develop/plane_kernels.h"

#include <algorithm>
#include <cmath>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/develop/plane_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/render/look/sensor-inl.h"
#include "core/render/look/smoke_light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

/// A row to work in, with room on both sides. Each thread has a few.
float* spareRow(std::size_t which, int width)
{
    thread_local std::array<std::vector<float>, 5> rows;
    rows.at(which).resize(std::max<std::size_t>(rows.at(which).size(), width + 6 * Plane::margin));
    return rows.at(which).data() + 2L * Plane::margin;
}

HWY_INLINE void binomial(const std::array<const float*, 5> taps, float* out, int width)
{
    for (std::ptrdiff_t x = 0; x < width; x += wideFloats) {
        const Floats outer = hn::LoadU(wide, taps[0] + x) + hn::LoadU(wide, taps[4] + x);
        const Floats inner = hn::LoadU(wide, taps[1] + x) + hn::LoadU(wide, taps[3] + x);
        hn::StoreU(
            hn::MulAdd(outer, all(1.0F / 16),
                       hn::MulAdd(inner, all(4.0F / 16), hn::LoadU(wide, taps[2] + x) * all(6.0F / 16))),
            wide, out + x);
    }
}

/// Row `y` of `half` at twice its size.
HWY_INLINE void enlargeRow(const Plane& half, int y, float* line, float* out)
{
    const float* near = half.row(y / 2);
    const float* far = half.row(std::clamp(y / 2 + (y % 2 == 0 ? -1 : 1), 0, half.height() - 1));
    const int width = half.width();
    for (std::ptrdiff_t x = 0; x < width; x += wideFloats)
        hn::StoreU(hn::MulAdd(hn::LoadU(wide, far + x), all(0.25F), hn::LoadU(wide, near + x) * all(0.75F)),
                   wide, line + x);
    line[-1] = line[0];
    line[width] = line[width - 1];
    for (std::ptrdiff_t x = 0; x < width; x += wideFloats) {
        const Floats own = hn::LoadU(wide, line + x) * all(0.75F);
        hn::StoreInterleaved2(hn::MulAdd(hn::LoadU(wide, line + x - 1), all(0.25F), own),
                              hn::MulAdd(hn::LoadU(wide, line + x + 1), all(0.25F), own), wide, out + 2 * x);
    }
}

/// Puffs are shaded as if their light came from the lower left.
HWY_INLINE Floats shadeAt(const Plane& smoke, int x, int y, int reach)
{
    const auto at = [&](int way) {
        return hn::LoadU(wide,
                         smoke.row(std::clamp(y + way * reach, 0, smoke.height() - 1)) + (x - way * reach));
    };
    return shadeOf(at(0), at(1), at(-1));
}

} // namespace

void blurRowsInLanes(const Plane& source, Plane& blurred, Rows rows)
{
    const int width = source.width();
    float* line = spareRow(0, width);
    float* dark = spareRow(1, width);
    std::fill_n(dark, width + Plane::margin, 0.0F);
    const auto rowAt = [&](int y) { return y >= 0 && y < source.height() ? source.row(y) : dark; };
    for (int y = rows.first; y < rows.end; ++y) {
        binomial({rowAt(y - 2), rowAt(y - 1), rowAt(y), rowAt(y + 1), rowAt(y + 2)}, line, width);
        line[-2] = line[-1] = line[width] = line[width + 1] = 0;
        binomial({line - 2, line - 1, line, line + 1, line + 2}, blurred.row(y), width);
        blurred.row(y)[width] = blurred.row(y)[width - 1];
    }
}

void halveRowsInLanes(const Plane& source, Plane& half, Rows rows)
{
    for (int y = rows.first; y < rows.end; ++y) {
        const float* upper = source.row(2 * y);
        const float* lower = source.row(std::min(2 * y + 1, source.height() - 1));
        for (std::ptrdiff_t x = 0; x < half.width(); x += wideFloats) {
            const Floats first = hn::LoadU(wide, upper + 2 * x) + hn::LoadU(wide, lower + 2 * x);
            const Floats second =
                hn::LoadU(wide, upper + 2 * x + wideFloats) + hn::LoadU(wide, lower + 2 * x + wideFloats);
            hn::StoreU((hn::ConcatEven(wide, second, first) + hn::ConcatOdd(wide, second, first)) *
                           all(0.25F),
                       wide, half.row(y) + x);
        }
    }
}

void addEnlargedRowsInLanes(Plane& sum, const Plane& own, float weight, const Plane& half, Rows rows)
{
    const int width = sum.width();
    float* line = spareRow(0, width);
    float* enlarged = spareRow(1, width);
    for (int y = rows.first; y < rows.end; ++y) {
        enlargeRow(half, y, line, enlarged);
        const float* in = own.row(y);
        float* out = sum.row(y);
        for (std::ptrdiff_t x = 0; x < width; x += wideFloats)
            hn::StoreU(hn::MulAdd(hn::LoadU(wide, in + x), all(weight), hn::LoadU(wide, enlarged + x)), wide,
                       out + x);
    }
}

void drawSmokeSplatsInLanes(std::span<const SmokeSplat> splats, Plane& plane, Rows rows)
{
    for (int y = rows.first; y < rows.end; ++y)
        std::fill_n(plane.row(y), plane.width() + Plane::margin, 0.0F);
    const std::ptrdiff_t stride = plane.stride();
    for (const SmokeSplat& splat : splats) {
        if (splat.y + splat.halfHeight < static_cast<float>(rows.first) ||
            splat.y - splat.halfHeight > static_cast<float>(rows.end))
            continue;
        const int top =
            static_cast<int>(std::max(splat.y - splat.halfHeight, static_cast<float>(rows.first)));
        const int end =
            static_cast<int>(std::min(splat.y + splat.halfHeight + 0.5F, static_cast<float>(rows.end)));
        const int right =
            static_cast<int>(std::min(splat.x + splat.halfWidth + 0.5F, static_cast<float>(plane.width())));
        for (int x = static_cast<int>(std::max(splat.x - splat.halfWidth, 0.0F)); x < right;
             x += wideFloats) {
            const Floats dx = hn::Iota(wide, 0) + all(static_cast<float>(x) + 0.5F - splat.x);
            const Floats level = hn::NegMulAdd(dx * dx, all(splat.xx), all(1));
            const Floats slope = dx * all(splat.xy);
            const Floats yy = all(splat.yy);
            const Floats peak = all(splat.peak);
            Floats dy = all(static_cast<float>(top) + 0.5F - splat.y);
            float* at = plane.row(top) + x;
            for (int y = top; y < end; ++y, at += stride, dy += all(1)) {
                const Floats weight = hn::Max(hn::NegMulAdd(hn::MulAdd(yy, dy, slope), dy, level), all(0));
                hn::StoreU(hn::MulAdd(weight * weight, peak, hn::LoadU(wide, at)), wide, at);
            }
        }
    }
}

void addHazeRowsInLanes(Plane& smoke, const Plane& haze, Rows rows)
{
    for (int y = rows.first; y < rows.end; ++y) {
        for (std::ptrdiff_t x = 0; x < smoke.width(); x += wideFloats)
            hn::StoreU(hn::LoadU(wide, smoke.row(y) + x) + hazeOf(hn::LoadU(wide, haze.row(y) + x)), wide,
                       smoke.row(y) + x);
    }
}

void lightAirRowsInLanes(Underlay& underlay, Planes& sharp, const Air& air, Rows rows)
{
    const int width = underlay.gain.width();
    float* line = spareRow(0, width);
    const std::array falling{spareRow(1, width), spareRow(2, width), spareRow(3, width)};
    float* steady = spareRow(4, width);

    for (int y = rows.first; y < rows.end; ++y) {

        for (std::size_t channel = 0; channel < 3; ++channel)
            enlargeRow((*air.falling)[channel], y, line, falling[channel]);
        enlargeRow(*air.steady, y, line, steady);
        for (std::ptrdiff_t x = 0; x < width; x += wideFloats) {
            const Floats haze = hn::LoadU(wide, air.haze->row(y) + x);
            const auto fallingAt = [&](std::size_t channel) { return hn::LoadU(wide, falling[channel] + x); };
            const Floats brightest = hn::Max(hn::Max(fallingAt(0), fallingAt(1)), fallingAt(2)) * air.metered;
            const Floats total = fallingAt(0) + fallingAt(1) + fallingAt(2);
            const Floats gain = adaptationTo(brightest) * (air.metered * air.exposure);
            const Floats shade = shadeAt(underlay.smoke, static_cast<int>(x), y, air.reliefPixels);
            const Floats albedo = albedoIn(brightest) * gain;
            hn::StoreU(adaptationTo(hn::LoadU(wide, steady + x) * air.metered) * (air.metered * air.exposure),
                       wide, underlay.gain.row(y) + x);
            for (std::size_t channel = 0; channel < 3; ++channel) {
                float* glow = underlay.glow[channel].row(y) + x;
                hn::StoreU((hn::LoadU(wide, glow) + haze * smokeTintOf(fallingAt(channel), total)) * gain,
                           wide, glow);
                hn::StoreU((smokeTintOf(fallingAt(channel), total) * albedo + air.ambient[channel]) * shade,
                           wide, underlay.falling[channel].row(y) + x);
                hn::StoreU(hn::LoadU(wide, sharp[channel].row(y) + x) * gain, wide,
                           sharp[channel].row(y) + x);
            }
        }
    }
}

void sumDownwardInLanes(const Plane& source, Plane& sums, Rows rows)
{
    for (int y = rows.first; y < rows.end; ++y) {
        for (std::ptrdiff_t x = 0; x < source.width(); x += wideFloats) {
            const Floats above = y > rows.first ? hn::LoadU(wide, sums.row(y - 1) + x) : all(0);
            hn::StoreU(above + hn::LoadU(wide, source.row(y) + x), wide, sums.row(y) + x);
        }
    }
}

void sumTapsInLanes(std::span<const Tap> taps, float* out, int width)
{
    for (std::ptrdiff_t x = 0; x < width; x += wideFloats) {
        Floats sum = all(0);
        for (const Tap& tap : taps)
            sum = hn::MulAdd(hn::LoadU(wide, tap.row + x), hn::Set(wide, tap.weight), sum);
        hn::StoreU(sum, wide, out + x);
    }
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(blurRowsInLanes);
HWY_EXPORT(halveRowsInLanes);
HWY_EXPORT(addEnlargedRowsInLanes);
HWY_EXPORT(drawSmokeSplatsInLanes);
HWY_EXPORT(addHazeRowsInLanes);
HWY_EXPORT(lightAirRowsInLanes);
HWY_EXPORT(sumDownwardInLanes);
HWY_EXPORT(sumTapsInLanes);

void blurRows(const Plane& source, Plane& blurred, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(blurRowsInLanes)(source, blurred, rows);
}

void halveRows(const Plane& source, Plane& half, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(halveRowsInLanes)(source, half, rows);
}

void addEnlargedRows(Plane& sum, const Plane& own, float weight, const Plane& half, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(addEnlargedRowsInLanes)(sum, own, weight, half, rows);
}

void drawSmokeSplats(std::span<const SmokeSplat> splats, Plane& plane, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(drawSmokeSplatsInLanes)(splats, plane, rows);
}

void addHazeRows(Plane& smoke, const Plane& haze, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(addHazeRowsInLanes)(smoke, haze, rows);
}

void lightAirRows(Underlay& underlay, Planes& sharp, const Air& air, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(lightAirRowsInLanes)(underlay, sharp, air, rows);
}

void sumDownward(const Plane& source, Plane& sums, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(sumDownwardInLanes)(source, sums, rows);
}

void sumTaps(std::span<const Tap> taps, float* out, int width)
{
    HWY_DYNAMIC_DISPATCH(sumTapsInLanes)(taps, out, width);
}

} // namespace kamuro
#endif
