#include "core/sim/figures/postures.h"

namespace kamuro {
namespace {

/// A spin reaches its speed in about this many seconds.
constexpr double spinOnsetSeconds = 0.3;
/// Postures go on for this long after the hold, since the last knot of a path may lie there.
constexpr double spareSeconds = 0.5;

Vec3 turnedAbout(Vec3 axis, Vec3 place, double angle)
{
    const Vec3 along = axis * axis.dot(place);
    const Vec3 out = place - along;
    return along + out * std::cos(angle) + axis.cross(out) * std::sin(angle);
}

/// How far a star at the rim moves for each unit of a curve's value, in radii.
double reachOf(Keyframes Animation::* curve, const Layer& layer)
{
    const Unit unit = kindOfCurve(curve).value.unit;
    if (unit == Unit::Metres)
        return 2 / *layer.diameter;
    return unit == Unit::Degrees ? radians(1) : 1;
}

} // namespace

Postures::Postures(const Layer& layer, Beats beats, const std::function<Vec3(double)>& middleAt)
    : m_right(layer.shape.oriented({1, 0, 0})), m_up(layer.shape.oriented({0, 1, 0})),
      m_front(layer.shape.oriented({0, 0, 1})), m_diameter(*layer.diameter)
{
    const bool isSolid = layer.shape.isReadySolid();
    const Vec3 spinAxis = isSolid ? m_up : Vec3{0, 1, 0};
    for (int tick = 0; tick <= (layer.heldSeconds() + spareSeconds) * ticksInSecond; ++tick) {
        const double seconds = tick / ticksInSecond;
        const double time = layer.animation.isOnBeats ? beats.first + seconds / beats.seconds : seconds;
        const auto valueOf = [&](Keyframes Animation::* curve) {
            return layer.animation.valueAt(curve, time);
        };
        const double spin =
            radians(layer.spin) * (seconds - spinOnsetSeconds * (1 - std::exp(-seconds / spinOnsetSeconds)));
        const double rotation = radians(valueOf(&Animation::rotation));
        const double tilt = radians(valueOf(&Animation::tilt));
        const double turn = radians(valueOf(&Animation::turn));
        const double scale = valueOf(&Animation::scale);
        const auto movedAxis = [&](Vec3 axis) {
            return turnedAbout(spinAxis, axis.turned(turn).tilted(tilt).rotated(rotation), spin) * scale;
        };
        const double fold = radians(valueOf(&Animation::fold));
        const Vec3 middle = middleAt(seconds);
        // A solid spins on the spot. The flat figures of a shell spin as one, about the middle of the burst.
        m_postures.push_back(
            {middle, std::cos(fold), std::sin(fold), valueOf(&Animation::wave), movedAxis({1, 0, 0}),
             movedAxis({0, 1, 0}), movedAxis({0, 0, 1}),
             (isSolid ? middle : turnedAbout(spinAxis, middle, spin)) +
                 Vec3{valueOf(&Animation::x), valueOf(&Animation::y), valueOf(&Animation::z)}});
    }
}

Vec3 Postures::bent(Vec3 place, const Posture& posture, double seconds) const
{
    constexpr double wavesAcross = 1.4;
    constexpr double wavesInSecond = 0.8;
    // The crests slant by this many waves from the bottom to the top.
    constexpr double slant = 0.4;
    constexpr double shareAtPole = 0.15;
    const double across = place.dot(m_right);
    const Vec3 folded = place + m_right * (across * (posture.foldCosine - 1)) +
                        m_front * (std::abs(across) * posture.foldSine);
    if (posture.wave == 0)
        return folded;
    const double fromPole = std::clamp(across / m_diameter + 0.5, 0.0, 1.0);
    const double phase =
        tau * (wavesAcross * fromPole - wavesInSecond * seconds + slant * place.dot(m_up) / m_diameter);
    // A wave in depth alone could not be seen from the front, so the cloth also rises and bunches.
    return folded + ((m_front + m_up * 0.7) * std::sin(phase) + m_right * (0.45 * std::cos(phase))) *
                        (posture.wave * m_diameter * std::lerp(shareAtPole, 1.0, fromPole));
}

Vec3 Postures::moved(Vec3 place, qint64 tick) const
{
    const qint64 index = std::clamp<qint64>(tick, 0, std::ssize(m_postures) - 1);
    const Posture& posture = m_postures[index];
    const Vec3 own = bent(place - posture.middle, posture, static_cast<double>(index) / ticksInSecond);
    return posture.movedMiddle + posture.x * own.x + posture.y * own.y + posture.z * own.z;
}

double knotStepFor(const Layer& layer)
{
    constexpr double spinningStep = 0.08;
    constexpr Range animatedSteps{0.01, 0.05};
    // A corner at which a star's speed changes by 1 radius a second is cut by under 0.5% with this step.
    constexpr double stepAtCorner = 0.03;
    constexpr double knotsBetweenKeys = 3;
    constexpr double shortBeat = 0.4;
    constexpr double instant = 1e-4;
    const Animation& animation = layer.animation;
    if (animation.isEmpty())
        return layer.spin != 0 ? spinningStep : HUGE_VAL;
    const double seconds = animation.isOnBeats ? shortBeat : 1;
    double step = animatedSteps.max;
    for (const auto curve : animationCurves) {
        const Keyframes& keys = animation.*curve;
        for (qsizetype index = 1; index < keys.size(); ++index) {
            const double at = keys[index].at;
            const double corner =
                std::abs(animation.valueAt(curve, at - instant) - 2 * animation.valueAt(curve, at) +
                         animation.valueAt(curve, at + instant)) /
                instant * reachOf(curve, layer);
            step = std::min({step, seconds * (at - keys[index - 1].at) / knotsBetweenKeys,
                             seconds * stepAtCorner / (corner + 1e-9)});
        }
    }
    return std::max(step, animatedSteps.min);
}

} // namespace kamuro
