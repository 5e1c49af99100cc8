#include "core/render/glow_kernels.h"

#include <algorithm>
#include <array>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/glow_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/render/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

using Taps = std::array<const float*, 5>;

template <class Tag>
HWY_INLINE void binomialAt(Tag tag, const Taps& taps, float* out, std::ptrdiff_t at)
{
    const auto outer = hn::LoadU(tag, taps[0] + at) + hn::LoadU(tag, taps[4] + at);
    const auto inner = hn::LoadU(tag, taps[1] + at) + hn::LoadU(tag, taps[3] + at);
    const auto middle = hn::LoadU(tag, taps[2] + at) * hn::Set(tag, 6.0F / 16);
    hn::StoreU(hn::MulAdd(outer, hn::Set(tag, 1.0F / 16), hn::MulAdd(inner, hn::Set(tag, 4.0F / 16), middle)),
               tag, out + at);
}

void binomial(const Taps taps, float* out, std::ptrdiff_t floats)
{
    std::ptrdiff_t at = 0;
    for (; at + wideFloats <= floats; at += wideFloats)
        binomialAt(wide, taps, out, at);
    for (; at < floats; at += 4)
        binomialAt(single, taps, out, at);
}

} // namespace

void blurRowsInLanes(const FloatImage& source, FloatImage& blurred, Rows rows)
{
    const std::ptrdiff_t floats = source.rowFloats();
    const std::vector<float> dark(floats);
    std::vector<float> padded(floats + 16);
    const auto rowAt = [&](int y) { return y >= 0 && y < source.height() ? source.row(y) : dark.data(); };
    float* line = padded.data();
    for (int y = rows.first; y < rows.end; ++y) {
        binomial({rowAt(y - 2), rowAt(y - 1), rowAt(y), rowAt(y + 1), rowAt(y + 2)}, line + 8, floats);
        binomial({line, line + 4, line + 8, line + 12, line + 16}, blurred.row(y), floats);
    }
}

void halveRowsInLanes(const FloatImage& source, FloatImage& half, Rows rows)
{
    const std::ptrdiff_t last = source.rowFloats() - 4;
    const std::ptrdiff_t floats = half.rowFloats();
    for (int y = rows.first; y < rows.end; ++y) {
        const float* upper = source.row(2 * y);
        const float* lower = source.row(std::min(2 * y + 1, source.height() - 1));
        float* out = half.row(y);
        for (std::ptrdiff_t at = 0; at < floats; at += 4) {
            const std::ptrdiff_t right = std::min(2 * at + 4, last);
            const auto sum = (hn::LoadU(single, upper + 2 * at) + hn::LoadU(single, upper + right)) +
                             (hn::LoadU(single, lower + 2 * at) + hn::LoadU(single, lower + right));
            hn::StoreU(sum * hn::Set(single, 0.25F), single, out + at);
        }
    }
}

void addEnlargedRowsInLanes(FloatImage& image, float weight, const FloatImage& half, Rows rows)
{
    const auto quarter = hn::Set(single, 0.25F);
    const auto own = hn::Set(single, weight);
    const std::ptrdiff_t last = half.rowFloats() - 4;
    const std::ptrdiff_t floats = image.rowFloats();
    for (int y = rows.first; y < rows.end; ++y) {
        const float* near = half.row(y / 2);
        const float* far = half.row(std::clamp(y / 2 + (y % 2 == 0 ? -1 : 1), 0, half.height() - 1));
        float* out = image.row(y);
        auto here =
            hn::MulAdd(hn::LoadU(single, far) - hn::LoadU(single, near), quarter, hn::LoadU(single, near));
        auto before = here;
        for (std::ptrdiff_t at = 0; at < floats; at += 8) {
            const std::ptrdiff_t next = std::min(at / 2 + 4, last);
            const auto nextNear = hn::LoadU(single, near + next);
            const auto after = hn::MulAdd(hn::LoadU(single, far + next) - nextNear, quarter, nextNear);
            hn::StoreU(hn::MulAdd(hn::LoadU(single, out + at), own, hn::MulAdd(before - here, quarter, here)),
                       single, out + at);
            if (at + 4 < floats) {
                hn::StoreU(
                    hn::MulAdd(hn::LoadU(single, out + at + 4), own, hn::MulAdd(after - here, quarter, here)),
                    single, out + at + 4);
            }
            before = here;
            here = after;
        }
    }
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(blurRowsInLanes);
HWY_EXPORT(halveRowsInLanes);
HWY_EXPORT(addEnlargedRowsInLanes);

void blurRows(const FloatImage& source, FloatImage& blurred, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(blurRowsInLanes)(source, blurred, rows);
}

void halveRows(const FloatImage& source, FloatImage& half, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(halveRowsInLanes)(source, half, rows);
}

void addEnlargedRows(FloatImage& image, float weight, const FloatImage& half, Rows rows)
{
    HWY_DYNAMIC_DISPATCH(addEnlargedRowsInLanes)(image, weight, half, rows);
}

} // namespace kamuro
#endif
