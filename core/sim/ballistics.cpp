#include "core/sim/ballistics.h"

#include "core/sim/flight_kernel.h"

#include <algorithm>
#include <vector>

namespace kamuro {
namespace {

/// The motion a `fraction` of the way between two knots `seconds` apart.
Kinematics between(const Kinematics& from, const Kinematics& to, double seconds, double fraction)
{
    const Vec3 first = from.velocity * (seconds / 3);
    const Vec3 last = to.velocity * (seconds / 3);
    const Vec3 middle = to.place - from.place - first - last;
    const double rest = 1 - fraction;
    return {from.place + first * (1 - rest * rest * rest) +
                middle * (fraction * fraction * (3 - 2 * fraction)) + last * (fraction * fraction * fraction),
            (first * (rest * rest) + middle * (2 * rest * fraction) + last * (fraction * fraction)) *
                (3 / seconds)};
}

} // namespace

Kinematics stateOn(std::span<const Knot> knots, KnotClock clock, int star, double age)
{
    const int knot = std::min(clock.knotBefore(age), static_cast<int>(knots.size()) - 2);
    const double seconds = clock.ageAt(knot + 1) - clock.ageAt(knot);
    return between(knots[knot].of(star), knots[knot + 1].of(star), seconds,
                   (age - clock.ageAt(knot)) / seconds);
}

double speedToCover(double distance, double drag, double seconds)
{
    return drag > 0 ? std::expm1(drag * distance) / (drag * seconds) : distance / seconds;
}

PerStar<Kinematics> flyTo(std::span<const FlyingBody> bodies, double age)
{
    const KnotClock clock;
    thread_local std::vector<Knot> knots;
    knots.resize(clock.knotBefore(age) + 2);
    flyFreely(bodies, clock, knots);
    PerStar<Kinematics> states;
    for (int body = 0; body < std::ssize(bodies); ++body)
        states[body] = stateOn(knots, clock, body, age);
    return states;
}

Kinematics flyTo(const Kinematics& start, const Forces& forces, double age)
{
    return flyTo(std::array{FlyingBody{start, forces}}, age).front();
}

} // namespace kamuro
