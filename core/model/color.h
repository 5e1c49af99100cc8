#pragma once

#include <QColor>
#include <QList>
#include <algorithm>
#include <cmath>

namespace kamuro {

/// A colour as people pick and write it: 0xRRGGBB in sRGB.
struct Rgb {
    QRgb code = 0xffffff;

    static Rgb of(const QColor& color) { return {color.rgb() & RGB_MASK}; }
    QColor color() const { return QColor::fromRgb(code); }
    bool operator==(const Rgb&) const = default;
};

/// The moment at which a star changes to its next colour.
struct ColorChange {
    double at = 0.5; ///< As a fraction of the star's burn time.
    Rgb color;

    bool operator==(const ColorChange&) const = default;
};

using Palette = QList<Rgb>;

/// In order of time.
using ColorChanges = QList<ColorChange>;

/// Linear light, which can be added up. 1 is about the white of the screen; stars are far brighter.
struct Light {
    float red = 0;
    float green = 0;
    float blue = 0;

    Light operator*(float gain) const { return {red * gain, green * gain, blue * gain}; }
    Light operator*(Light filter) const
    {
        return {red * filter.red, green * filter.green, blue * filter.blue};
    }
    Light operator+(Light other) const { return {red + other.red, green + other.green, blue + other.blue}; }
    Light towards(Light other, float fraction) const { return *this * (1 - fraction) + other * fraction; }
};

/// Light becomes a pixel through sqrt(light + toe²) − toe. Like sRGB this is linear near black, so
/// light too faint to keep is also too faint to see, and it costs one instruction.
constexpr float displayToe = 0.04F;
/// What that curve gives for a light of 1.
constexpr float displayWhite = 0.9607997F;

/// That curve, from 0 to 1. Light above 1 is cut off.
inline float displayedOf(float light)
{
    return std::min(1.0F, (std::sqrt(light + displayToe * displayToe) - displayToe) / displayWhite);
}

Light lightOf(Rgb color);
/// The inverse; light above 1 is cut off.
Rgb colorOf(Light light);
/// The Euclidean distance between two colours in 8-bit RGB: from 0 to 442.
double distanceBetween(Rgb first, Rgb second);
/// `turns` of 1 is the whole colour wheel.
Rgb hueTurned(Rgb color, double turns);

} // namespace kamuro
