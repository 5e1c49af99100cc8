#include "core/render/post/deep_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/post/deep_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/model/color.h"
#include "core/render/look/sensor-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

HWY_INLINE void recordVector(const float* linear, std::uint16_t* deep, bool transparent)
{
    const hn::Rebind<std::uint16_t, decltype(wide)> halves;
    Triples light;
    Floats unused;
    hn::LoadInterleaved4(wide, linear, light.x, light.y, light.z, unused);
    const Triples burnt = burntOut(light);
    const auto levelOf = [](Floats channel) {
        return atMost((root(clipped(channel) + displayToe * displayToe) - displayToe) / displayWhite, 1);
    };
    const Triples levels{levelOf(burnt.x), levelOf(burnt.y), levelOf(burnt.z)};
    const auto codeOf = [&](Floats level) { return hn::DemoteTo(halves, hn::NearestInt(level * 65'535)); };
    hn::StoreInterleaved4(codeOf(levels.x), codeOf(levels.y), codeOf(levels.z),
                          codeOf(transparent ? hn::Max(hn::Max(levels.x, levels.y), levels.z) : all(1)),
                          halves, deep);
}

HWY_FLATTEN void recordDeepRowInLanes(const float* linear, std::uint16_t* deep, int width, bool transparent)
{
    const std::ptrdiff_t rest = width % wideFloats;
    const std::ptrdiff_t whole = width - rest;
    for (std::ptrdiff_t x = 0; x < whole; x += wideFloats)
        recordVector(linear + 4 * x, deep + 4 * x, transparent);
    std::array<float, 4 * wideFloats> from{};
    std::array<std::uint16_t, 4 * wideFloats> to{};
    std::copy_n(linear + 4 * whole, 4 * rest, from.begin());
    recordVector(from.data(), to.data(), transparent);
    std::copy_n(to.begin(), 4 * rest, deep + 4 * whole);
}

} // namespace
} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(recordDeepRowInLanes);

void recordDeepRow(const float* linear, std::uint16_t* deep, int width, bool transparent)
{
    HWY_DYNAMIC_DISPATCH(recordDeepRowInLanes)(linear, deep, width, transparent);
}

} // namespace kamuro
#endif
