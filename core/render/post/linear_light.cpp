#include "core/render/post/linear_light.h"

#include "core/render/look/sensor-inl.h"
#include "core/render/post/deep_kernel.h"

namespace kamuro {

Light recordedLight(Light light)
{
    const bool isDim = std::max({light.red, light.green, light.blue}) < HWY_NAMESPACE::unclippedLight;
    const HWY_NAMESPACE::Triple<double> own{light.red, light.green, light.blue};
    const auto burnt = isDim ? own : HWY_NAMESPACE::burntOut(own);
    const auto channel = [](double value) { return static_cast<float>(HWY_NAMESPACE::clipped(value)); };
    return {channel(burnt.x), channel(burnt.y), channel(burnt.z)};
}

QImage deepPictureOf(const QImage& linear, bool transparent)
{

    QImage deep(linear.size(), QImage::Format_RGBA64_Premultiplied);
    for (int y = 0; y < deep.height(); ++y)
        recordDeepRow(reinterpret_cast<const float*>(linear.constScanLine(y)),
                      reinterpret_cast<quint16*>(deep.scanLine(y)), deep.width(), transparent);
    return deep;
}

} // namespace kamuro
