#include "core/render/post/plane_kernels.h"

#include <algorithm>
#include <cmath>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/post/plane_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/render/look/smoke_light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

/// A row to work in, with room on both sides. Each thread has a few.
float* spareRow(std::size_t which, int width)
{
    thread_local std::array<std::vector<float>, 2> rows;
    rows.at(which).resize(std::max<std::size_t>(rows.at(which).size(), width + 6 * Plane::margin));
    return rows.at(which).data() + 2L * Plane::margin;
}

HWY_INLINE void binomial(const std::array<const float*, 5> taps, float* out, int width)
{
    constexpr std::array weights{1.0F / 16, 4.0F / 16, 6.0F / 16};
    for (std::ptrdiff_t x = 0; x < width; x += wideFloats) {
        const Floats outer = hn::LoadU(wide, taps[0] + x) + hn::LoadU(wide, taps[4] + x);
        const Floats inner = hn::LoadU(wide, taps[1] + x) + hn::LoadU(wide, taps[3] + x);
        hn::StoreU(
            hn::MulAdd(outer, all(weights[0]),
                       hn::MulAdd(inner, all(weights[1]), hn::LoadU(wide, taps[2] + x) * all(weights[2]))),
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

void shadeSmokeRowsInLanes(std::span<const Plane> sums, SmokeImage& smoke, Rows rows)
{
    constexpr int reach = 1;
    const Plane& depths = sums.back();
    for (int y = rows.first; y < rows.end; ++y) {
        // It is shaded as if its light came from the lower left.
        const float* toward = depths.row(std::min(y + reach, depths.height() - 1)) - reach;
        const float* away = depths.row(std::max(y - reach, 0)) + reach;
        for (std::ptrdiff_t x = 0; x < depths.width(); x += wideFloats) {
            const Floats depth = hn::LoadU(wide, depths.row(y) + x);
            const Floats opacity = opacityOf(depth);
            const Floats shade = shadeOf(hn::LoadU(wide, toward + x), hn::LoadU(wide, away + x));
            const Floats gain = opacity * shade / (depth + 1e-6);
            hn::StoreU(opacity, wide, smoke.opacity.row(y) + x);
            for (std::size_t channel = 0; channel < 3; ++channel)
                hn::StoreU(hn::LoadU(wide, sums[channel].row(y) + x) * gain, wide,
                           smoke.light[channel].row(y) + x);
        }
        for (Plane& plane : smoke.light)
            plane.repeatEdges(y);
        smoke.opacity.repeatEdges(y);
    }
}

void lightAirRowsInLanes(Underlay& underlay, Planes& sharp, const Plane& haze, Gains gains, EvenLight even,
                         Rows rows)
{
    const std::array everywhere{even.inHaze.red, even.inHaze.green, even.inHaze.blue};
    const std::array onSite{even.onSite.red, even.onSite.green, even.onSite.blue};
    for (int y = rows.first; y < rows.end; ++y) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            float* glow = underlay.glow[channel].row(y);
            float* falling = underlay.falling[channel].row(y);
            float* stars = sharp[channel].row(y);
            for (std::ptrdiff_t x = 0; x < haze.width(); x += wideFloats) {
                const Floats fallen = hn::LoadU(wide, falling + x) * gains.falling;
                hn::StoreU(fallen + onSite[channel], wide, falling + x);
                hn::StoreU(hn::LoadU(wide, glow + x) * gains.stars +
                               (fallen + everywhere[channel]) * hn::LoadU(wide, haze.row(y) + x),
                           wide, glow + x);
                hn::StoreU(mirroredLight(hn::LoadU(wide, stars + x) * gains.stars), wide, stars + x);
            }
            underlay.glow[channel].repeatEdges(y);
            underlay.falling[channel].repeatEdges(y);
        }
    }
}

float cappedSumInLanes(const Planes& light, int y, float cap)
{
    Floats sum = all(0);
    for (std::ptrdiff_t x = 0; x < light[0].width(); x += wideFloats) {
        const auto at = [&](std::size_t channel) { return hn::LoadU(wide, light[channel].row(y) + x); };
        sum = sum + hn::IfThenElseZero(hn::FirstN(wide, std::min(wideFloats, light[0].width() - x)),
                                       atMost(hn::Max(hn::Max(at(0), at(1)), at(2)), cap));
    }
    return hn::GetLane(hn::SumOfLanes(wide, sum));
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
HWY_EXPORT(shadeSmokeRowsInLanes);
HWY_EXPORT(lightAirRowsInLanes);
HWY_EXPORT(cappedSumInLanes);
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

void shadeSmokeRows(std::span<const Plane> sums, SmokeImage& smoke, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(shadeSmokeRowsInLanes)(sums, smoke, rows);
}

void lightAirRows(Underlay& underlay, Planes& sharp, const Plane& haze, Gains gains, EvenLight even,
                  Rows rows)
{
    HWY_DYNAMIC_DISPATCH(lightAirRowsInLanes)(underlay, sharp, haze, gains, even, rows);
}

float cappedSumOf(const Planes& light, int y, float cap)
{
    return HWY_DYNAMIC_DISPATCH(cappedSumInLanes)(light, y, cap);
}

void inBands(const Plane& plane, WorkerPool& workers, const std::function<void(Rows)>& job)
{
    const int height = plane.height();
    const int bands = std::clamp(plane.width() * height / 4000, 1, height);
    workers.forEach(bands, [&](int band) { job({height * band / bands, height * (band + 1) / bands}); });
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
