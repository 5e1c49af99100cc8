#include "core/model/color.h"

#include <algorithm>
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

Rgb colorOf(Light light)
{
    const auto shown = [](float linear) { return qRound(255 * displayedOf(linear)); };
    return Rgb::of({shown(light.red), shown(light.green), shown(light.blue)});
}

double distanceBetween(Rgb first, Rgb second)
{
    const int red = qRed(first.code) - qRed(second.code);
    const int green = qGreen(first.code) - qGreen(second.code);
    const int blue = qBlue(first.code) - qBlue(second.code);
    return std::sqrt(red * red + green * green + blue * blue);
}

Rgb hueTurned(Rgb color, double turns)
{
    if (turns == 0)
        return color;
    const QColor before = color.color();
    if (before.hsvHueF() < 0)
        return color;
    const double hue = before.hsvHueF() + turns;
    return Rgb::of(QColor::fromHsvF(static_cast<float>(hue - std::floor(hue)), before.hsvSaturationF(),
                                    before.valueF()));
}

} // namespace kamuro
