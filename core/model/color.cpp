#include "core/model/color.h"

#include <cmath>

namespace kamuro {

Light lightOf(Rgb color)
{
    const auto linear = [](int channel) {
        const float shown = static_cast<float>(channel) / 255 * displayWhite;
        return shown * (shown + 2 * displayToe);
    };
    return {linear(qRed(color.code)), linear(qGreen(color.code)), linear(qBlue(color.code))};
}

Rgb hueTurned(Rgb color, double turns)
{
    const QColor before = color.color();
    if (turns == 0 || before.hsvHueF() < 0)
        return color;
    const double hue = before.hsvHueF() + turns;
    return Rgb::of(
        QColor::fromHsvF(static_cast<float>(hue - std::floor(hue)), before.hsvSaturationF(), before.valueF()));
}

} // namespace kamuro
