#include "core/render/develop/linear_light.h"

#include "core/render/look/sensor-inl.h"

namespace kamuro {

Rgb recorded(Light light)
{
    const double brightest = std::max({light.red, light.green, light.blue});
    const auto channel = [&](double own) {
        return static_cast<float>(HWY_NAMESPACE::clipped((own + HWY_NAMESPACE::spillOf(brightest)) *
                                                         HWY_NAMESPACE::toeOf(brightest)));
    };
    return colorOf({channel(light.red), channel(light.green), channel(light.blue)});
}

Light beforeSensor(Light exposed)
{
    using namespace HWY_NAMESPACE;
    // With its spill the brightest channel is `gain`·light − `offset`, so with the toe this is a quadratic.
    const double highest = std::max({exposed.red, exposed.green, exposed.blue});
    const bool overflows = highest > (overflowFrom + spillOf(overflowFrom)) * toeOf(overflowFrom);
    const double gain = 1 + crosstalk + (overflows ? overflow : 0);
    const double offset = overflows ? overflow * overflowFrom : 0;
    const double floor = toeFloor * toeLight;
    const double half = (highest + offset - gain * floor) / (2 * gain);
    const double brightest = half + std::sqrt(half * half + (offset * floor + highest * toeLight) / gain);
    const auto channel = [&](double own) {
        return static_cast<float>(std::max(0.0, own / toeOf(brightest) - spillOf(brightest)));
    };
    return highest > 0 ? Light{channel(exposed.red), channel(exposed.green), channel(exposed.blue)} : Light();
}

Light beforeClipping(Rgb pixel)
{
    const auto channel = [](float held) { return 3 * std::sin(std::asin(std::min(held, 1.0F)) / 3); };
    const Light light = lightOf(pixel);
    return {channel(light.red), channel(light.green), channel(light.blue)};
}

} // namespace kamuro
