#include "core/base/rng.h"
#include "core/sim/mover.h"
#include <algorithm>

namespace kamuro {
namespace {

/// A sine wave that is added to a star's free flight.
struct Swing {
    Vec3 along;      ///< Its direction, times its reach in units of the motion's radius.
    double pace = 0; ///< Radians a second.
    double phase = 0;
};

/// Chooses the swings of a star from its main one, which is at right angles to its flight and to `otherSide`.
using SwingPattern = std::vector<Swing> (*)(Swing main, Vec3 otherSide, Rng rng);

/// One circle about the line of flight.
std::vector<Swing> spinSwings(Swing main, Vec3 otherSide, Rng /*rng*/)
{
    return {main, {otherSide, main.pace, main.phase + pi / 2}};
}

/// Three swings that never fall into step.
std::vector<Swing> wriggleSwings(Swing main, Vec3 otherSide, Rng rng)
{
    return {{main.along * 0.5, main.pace, main.phase},
            {otherSide * 0.9, main.pace * 0.53, tau * rng[2].unit()},
            {rng[3].direction() * 2.2, main.pace * 0.21, tau * rng[4].unit()}};
}

class SwervingMover : public Mover {
public:
    SwervingMover(const Motion& motion, SwingPattern pattern)
        : Mover({std::min(0.1, 1 / (knotsInSwing * motion.rate)), 0}), m_motion(motion), m_pattern(pattern)
    {
    }

    void move(const Star& star, std::span<Kinematics> knots) const override
    {
        Mover::move(star, knots);
        const Rng rng(star.seed);
        const Swing main{star.start.velocity.across(), tau * m_motion.rate * (0.8 + 0.4 * rng[0].unit()),
                         tau * rng[1].unit()};
        const std::vector<Swing> swings = m_pattern(main, star.start.velocity.unit().cross(main.along), rng);
        for (int knot = 1; knot < std::ssize(knots); ++knot) {
            const double age = clock().ageAt(knot);
            const double held = std::exp(-age / onsetSeconds);
            for (const Swing& swing : swings) {
                const double angle = swing.pace * age + swing.phase;
                const Vec3 reach = swing.along * m_motion.radius;
                knots[knot].place += reach * ((1 - held) * std::sin(angle));
                knots[knot].velocity += reach * ((1 - held) * swing.pace * std::cos(angle) +
                                                 held / onsetSeconds * std::sin(angle));
            }
        }
    }

private:
    static constexpr double knotsInSwing = 7;
    /// The swings grow from nothing in about this time, so that all stars leave from one point.
    static constexpr double onsetSeconds = 0.3;

    const Motion& m_motion;
    SwingPattern m_pattern;
};

} // namespace

template <>
std::unique_ptr<Mover> makeMover<motion::Wriggle>(const Layer& layer)
{
    return std::make_unique<SwervingMover>(layer.motion, wriggleSwings);
}

template <>
std::unique_ptr<Mover> makeMover<motion::Spin>(const Layer& layer)
{
    return std::make_unique<SwervingMover>(layer.motion, spinSwings);
}

} // namespace kamuro
