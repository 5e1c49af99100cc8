#include "core/render/post/linear_light.h"

#include "core/render/look/sensor-inl.h"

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
    for (int y = 0; y < deep.height(); ++y) {
        const auto* from = reinterpret_cast<const std::array<float, 4>*>(linear.constScanLine(y));
        auto* to = reinterpret_cast<QRgba64*>(deep.scanLine(y));
        for (int x = 0; x < deep.width(); ++x) {
            const Light light = recordedLight({from[x][0], from[x][1], from[x][2]});
            const std::array levels{displayedOf(light.red), displayedOf(light.green),
                                    displayedOf(light.blue)};
            const float alpha = transparent ? std::ranges::max(levels) : 1;
            const auto code = [](float share) { return static_cast<quint16>(qRound(share * 65'535)); };

            to[x] = qRgba64(code(levels[0]), code(levels[1]), code(levels[2]), code(alpha));
        }
    }
    return deep;
}

} // namespace kamuro
