#include "core/sim/spark_look.h"

#include <algorithm>

namespace kamuro {
namespace {

constexpr double whiteKelvin = 4300;
constexpr double charcoalKelvin = 1950;
constexpr double goldKelvin = 2280;
constexpr double silverKelvin = 4700;
constexpr double charcoalLight = 0.55;
constexpr double silverLight = 0.8;
/// A spark's temperature early in its life and at its end, as fractions of its starting temperature.
constexpr double warmFraction = 0.86;
constexpr double coldFraction = 0.68;
/// At the usual roughness, as a fraction of the speed at which sparks spread.
constexpr double swirlFraction = 0.05;

struct Fuel {
    double kelvin = 0;
    double light = 1; ///< The red channel, relative to that of gold sparks.
};

/// Shifts the colour toward peach: cooling metal looks less yellow than a black body.
Light coppery(Light glow)
{
    const float warmth = std::max(0.0F, glow.red - glow.blue);
    return {glow.red, glow.green * (1 - 0.07F * warmth), glow.blue + 0.022F * warmth};
}

Fuel fuelOf(SparkType type)
{
    if (type == SparkType::Silver)
        return {silverKelvin, silverLight};
    return type == SparkType::Charcoal ? Fuel{charcoalKelvin, charcoalLight} : Fuel{goldKelvin};
}

} // namespace

Light blackBody(double kelvin)
{
    // Wien's law, at the wavelengths in micrometres that stand for the channels.
    constexpr double secondRadiationConstant = 14388;
    constexpr double red = 0.612;
    constexpr double green = 0.543;
    constexpr double blue = 0.458;
    const auto overRed = [&](double wavelength) {
        return static_cast<float>(
            std::exp(secondRadiationConstant * (1 / whiteKelvin - 1 / kelvin) * (1 / wavelength - 1 / red)));
    };
    return {1, overRed(green), overRed(blue)};
}

SparkLook sparkLookOf(const Sparks& sparks, const Variation& variation, double roughness)
{
    if (!sparks.shown())
        return {};
    const Fuel fuel = fuelOf(sparks.type);
    const double kelvin = fuel.kelvin + variation.kelvin;
    return {.hot = coppery(blackBody(kelvin * 1.05)),
            .warm = coppery(blackBody(kelvin * warmFraction)),
            .cold = blackBody(kelvin * coldFraction),
            .tinted = sparks.type == SparkType::Colored,
            .amount = static_cast<float>(sparks.amount),
            .life = static_cast<float>(sparks.life),
            .spread = static_cast<float>(sparks.spread * variation.feathering),
            .brightness = static_cast<float>(fuel.light * sparks.brightness * variation.filter.red),
            .glitter = static_cast<float>(sparks.glitter),
            .unlikeness = static_cast<float>(std::min(1.5, spreadOf(roughness))),
            .swirl = static_cast<float>(sparks.spread * swirlFraction * spreadOf(roughness))};
}

SparkLook ofLoneStar(SparkLook look)
{
    look.swirl *= 3.2F;
    look.unlikeness *= 0.3F;
    return look;
}

bool isBareMetal(Rgb star, const Sparks& sparks)
{
    const QColor color = star.color();
    const bool isWhite = color.hsvSaturationF() < 0.2F;
    const bool isGold =
        !isWhite && color.hsvHue() >= 22 && color.hsvHue() <= 42 && color.hsvSaturationF() < 0.8F;
    if (sparks.type == SparkType::Silver)
        return isWhite;
    return isGold && (sparks.type == SparkType::Gold || sparks.type == SparkType::Charcoal);
}

} // namespace kamuro
