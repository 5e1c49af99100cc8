#pragma once

#include "core/sim/knot.h"

#include <span>

namespace kamuro {

constexpr double earthGravity = 9.81;

/// What acts on a flying body: a = g − drag·|v − wind|·(v − wind). Metres and seconds.
struct Forces {
    double drag = 0;
    double gravity = earthGravity;
    Vec3 wind;
};

struct FlyingBody {
    Kinematics start;
    Forces forces;
};

/// The motion of one star at an age, along the cubic Béziers between its knots. Needs two knots or more.
Kinematics stateOn(std::span<const Knot> knots, KnotClock clock, int star, double age);
/// The speed at which a weightless body in still air covers `distance` in `seconds`.
double speedToCover(double distance, double drag, double seconds);

/// The state of each body at `age`, exactly as the renderer will draw it. Takes at most `packetStars` bodies.
PerStar<Kinematics> flyTo(std::span<const FlyingBody> bodies, double age);
Kinematics flyTo(const Kinematics& start, const Forces& forces, double age);

} // namespace kamuro
