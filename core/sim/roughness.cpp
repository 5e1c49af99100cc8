#include "core/sim/roughness.h"

#include "core/model/show/show.h"
#include <algorithm>

namespace kamuro {
namespace {

// Standard deviations at the usual roughness.
constexpr double shellDegrees = 2.2;
constexpr double shellPitchDegrees = 5;
constexpr double shellHeight = 0.065;
constexpr double groundDegrees = 0.8;
constexpr double shotSize = 0.05;
constexpr double shotStops = 0.6;
constexpr double shotTintStops = 0.14;
constexpr double shotKelvin = 150;
constexpr double shotFeathering = 0.5;
constexpr double starReach = 0.055;
constexpr double starVeer = 0.05;
constexpr double starGust = 1.6;
constexpr double starDrag = 0.12;
constexpr double starStops = 0.8;
constexpr double childReach = 0.2;
constexpr double childStops = 0.7;
constexpr double lobeBulge = 0.11;

/// Clouds are a little smaller than designed, so that the stars that overshoot stay within the framing.
constexpr double shortfall = 0.03;
constexpr double dudFraction = 0.04;
/// The fraction of duds at the centre of the gap, where the casing failed to tear.
constexpr double gapDudFraction = 0.55;
constexpr double strayFraction = 0.06;
constexpr double strayGust = 13;
constexpr double strayReach = 0.3;
/// The largest cut in a star's burn time, in units of the layer's burn spread.
constexpr double shortBurn = 1.8;
constexpr double lanceMetres = 2.4;

} // namespace

double spreadOf(double roughness)
{
    return roughness / usualRoughness;
}

Stray Stray::ofShell(double roughness, Rng rng)
{
    const double spread = spreadOf(roughness);
    return {spread * shellDegrees * rng[0].bell(), spread * shellPitchDegrees * rng[1].bell(),
            1 + spread * shellHeight * (rng[2].bell() - 0.5)};
}

Stray Stray::ofGroundEffect(double roughness, Rng rng)
{
    return {.angle = spreadOf(roughness) * groundDegrees * rng.bell()};
}

Variation Variation::of(double roughness, Rng rng)
{
    const double spread = spreadOf(roughness);
    // A few shots are far brighter than the others, and none is much dimmer.
    const double luck = rng[0].bell();
    const double stops = shotStops * (luck + 0.35 * luck * luck - 0.2);
    const auto gain = [&](int channel) {
        return static_cast<float>(std::exp2(spread * (stops + shotTintStops * rng[1][channel].bell())));
    };
    return {1 + spread * (shotSize * std::clamp(rng[2].bell(), -2.0, 1.5) - shortfall),
            {gain(0), gain(1), gain(2)},
            spread * shotKelvin * rng[3].bell(),
            std::exp2(spread * shotFeathering * rng[4].bell())};
}

RaggedBurst::RaggedBurst(double roughness, bool isChild, Rng rng)
    : m_roughness(roughness), m_reach(isChild ? childReach * rng[-1].bell() : 0),
      m_stops(isChild ? childStops * rng[-2].bell() : 0)
{
    for (std::size_t index = 0; index < m_lobes.size(); ++index)
        m_lobes[index] = {rng[index][0].direction(), lobeBulge * rng[index][1].signedUnit()};
}

Flaws RaggedBurst::flawsOf(Vec3 direction, double burnSpread, bool many, Rng star) const
{
    const double spread = spreadOf(m_roughness);
    const auto nearness = [&](const Lobe& lobe) {
        const double along = std::max(0.0, direction.dot(lobe.axis));
        return along * along * along * along;
    };
    double reach = m_reach + starReach * star[0].bell();
    for (const Lobe& lobe : m_lobes)
        reach += lobe.bulge * nearness(lobe);
    const bool strays = many && star[1].unit() < strayFraction;
    if (strays)
        reach += strayReach * (star[2].centred() - 0.4);
    const double gap = nearness(m_lobes.front());
    const bool isDud = many && star[3].unit() < spread * (dudFraction + gapDudFraction * gap * gap);
    const double shortening = shortBurn * burnSpread * star[4].unit() * star[4].unit();
    return {.reach = std::max(0.2, 1 + spread * reach),
            .drag = std::exp(spread * starDrag * star[5].bell()),
            .burn = 1 / (1 + spread * shortening),
            .power = isDud ? 0 : std::exp2(spread * (m_stops + starStops * star[6].bell())),
            .veer = star[7].direction() * (spread * starVeer * star[8].bell()),
            .gust = star[9].direction() *
                    (spread * (strays ? strayGust : starGust * std::exp2(star[10].bell())))};
}

Lance Lance::near(double across, double roughness, Rng curtain)
{
    const double spread = std::min(1.0, spreadOf(roughness));
    const double number = std::round(across / lanceMetres);
    const Rng own = curtain[static_cast<std::int64_t>(number)];
    const double place = lanceMetres * (number + 0.3 * own[0].signedUnit());
    return {std::lerp(across, place, 0.93 * spread), 0.35 * spread * own[1].bell(),
            1 - 0.4 * spread * own[2].unit(), std::exp2(0.5 * spread * own[3].bell())};
}

} // namespace kamuro
