// How a camera turns light into a picture. `Number` is one number or a vector of them.
// Highway compiles this once for each SIMD target, hence the toggling guard.
#if defined(KAMURO_SENSOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_SENSOR_INL_H
#undef KAMURO_SENSOR_INL_H
#else
#define KAMURO_SENSOR_INL_H
#endif

#include "core/base/simd/numbers-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {

/// Each of a sensor's channels also sees some of the others' light.
constexpr std::array<std::array<double, 3>, 3> channelMixing{
    {{0.78, 0.17, 0.05}, {0.10, 0.78, 0.12}, {0.04, 0.20, 0.76}}};
constexpr std::array<std::array<double, 3>, 3> channelUnmixing{
    {{1.31972, -0.27657, -0.04316}, {-0.16520, 1.37077, -0.20557}, {-0.02599, -0.34617, 1.37216}}};
/// The light at which a mixed channel saturates.
constexpr double fullChannel = 1.6;
/// Light that has no channel above this is changed by less than a quarter of a level.
constexpr double unclippedLight = 0.4;

/// The channels clip while they are mixed. So dim light keeps its colour, and a bright star has a white core
/// in a coloured fringe.
template <class Number>
HWY_INLINE Triple<Number> burntOut(const Triple<Number>& light)
{
    const auto times = [](const std::array<double, 3>& row, const Triple<Number>& own) {
        return own.x * row[0] + own.y * row[1] + own.z * row[2];
    };
    const auto filled = [&](const std::array<double, 3>& row) {
        const Number mixed = atMost(times(row, light), 1e6);
        const Number excess = 1 + squared(squared(mixed / fullChannel));
        return mixed * roughInverseRoot(excess * roughInverseRoot(excess));
    };
    const Triple<Number> full{filled(channelMixing[0]), filled(channelMixing[1]), filled(channelMixing[2])};
    return {atLeast(times(channelUnmixing[0], full), 0), atLeast(times(channelUnmixing[1], full), 0),
            atLeast(times(channelUnmixing[2], full), 0)};
}

/// Each channel then has a short shoulder that reaches 1 at a light of 1.5.
template <class Number>
HWY_INLINE Number clipped(Number light)
{
    const Number held = atMost(light, 1.5);
    return held * (1 - 4.0 / 27 * held * held);
}

} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
