#include "core/base/rng.h"
#include "core/sim/mover.h"
#include <algorithm>

namespace kamuro {
namespace {

/// A sine wave that is added to a star's free flight.
struct Swing {
    Vec3 along;      ///< Its direction times its amplitude, in units of the motion's radius.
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

/// Three sine waves of unrelated frequencies.
std::vector<Swing> wriggleSwings(Swing main, Vec3 otherSide, Rng rng)
{
    return {{main.along * 0.5, main.pace, main.phase},
            {otherSide * 0.9, main.pace * 0.53, tau * rng[2].unit()},
            {rng[3].direction() * 2.2, main.pace * 0.21, tau * rng[4].unit()}};
}

/// One sine wave for each star of a packet. The phase advances by a rotation per knot, which avoids sin().
class PacketSwing {
public:
    void set(int star, const Swing& swing, double radius, double knotSeconds)
    {
        put(m_reach, star, swing.along * radius);
        m_pace[star] = static_cast<float>(swing.pace);
        m_sine[star] = static_cast<float>(std::sin(swing.phase));
        m_cosine[star] = static_cast<float>(std::cos(swing.phase));
        m_stepSine[star] = static_cast<float>(std::sin(swing.pace * knotSeconds));
        m_stepCosine[star] = static_cast<float>(std::cos(swing.pace * knotSeconds));
    }

    /// `grown` is the fraction of the full amplitude reached at this knot, and `growth` its rate per second.
    void addNext(Knot& knot, float grown, float growth)
    {
        PerStar<float> aside;
        PerStar<float> speed;
        for (int star = 0; star < packetStars; ++star) {
            const float sine = m_sine[star] * m_stepCosine[star] + m_cosine[star] * m_stepSine[star];
            m_cosine[star] = m_cosine[star] * m_stepCosine[star] - m_sine[star] * m_stepSine[star];
            m_sine[star] = sine;
            aside[star] = grown * sine;
            speed[star] = grown * m_pace[star] * m_cosine[star] + growth * sine;
        }
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const PerStar<float> reach = m_reach[axis];
            for (int star = 0; star < packetStars; ++star) {
                knot.place[axis][star] += reach[star] * aside[star];
                knot.velocity[axis][star] += reach[star] * speed[star];
            }
        }
    }

private:
    StarTriples m_reach{};
    PerStar<float> m_pace{};
    PerStar<float> m_sine{};
    PerStar<float> m_cosine{};
    PerStar<float> m_stepSine{};
    PerStar<float> m_stepCosine{};
};

class SwervingMover : public Mover {
public:
    SwervingMover(const Motion& motion, SwingPattern pattern)
        : Mover({std::min(0.1, 1 / (knotsInSwing * motion.rate)), 0}), m_motion(motion), m_pattern(pattern)
    {
    }

    void move(std::span<const Star> stars, std::span<Knot> knots) const override
    {
        Mover::move(stars, knots);
        std::vector<PacketSwing> swings;
        for (int lane = 0; lane < std::ssize(stars); ++lane) {
            const Vec3 velocity = stars[lane].start.velocity;
            const Rng rng(stars[lane].seed);
            const Swing main{velocity.across(), tau * m_motion.rate * (0.8 + 0.4 * rng[0].unit()),
                             tau * rng[1].unit()};
            const std::vector<Swing> own = m_pattern(main, velocity.unit().cross(main.along), rng);
            swings.resize(own.size());
            for (std::size_t index = 0; index < own.size(); ++index)
                swings[index].set(lane, own[index], m_motion.radius, clock().step);
        }
        const double heldOn = std::exp(-clock().step / onsetSeconds);
        double held = 1;
        for (int knot = 1; knot < std::ssize(knots); ++knot) {
            // Far past the onset, it would become a slow subnormal.
            held = held > 1e-9 ? held * heldOn : 0;
            for (PacketSwing& swing : swings)
                swing.addNext(knots[knot], static_cast<float>(1 - held),
                              static_cast<float>(held / onsetSeconds));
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
