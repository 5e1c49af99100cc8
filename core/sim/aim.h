#pragma once

#include "core/sim/ballistics.h"

namespace kamuro {

/// The launch velocity that takes a star to `target`, measured from where it starts, in `seconds`.
/// It stops refining once the star is within `tolerance` metres.
Vec3 aim(Vec3 target, const Forces& forces, double seconds, double tolerance);

/// How far the middle of an unaimed sphere has moved `seconds` after a break: its stars leave at
/// `speed` from a shell that moves at `shellVelocity`.
Vec3 sphereDrift(double speed, Vec3 shellVelocity, const Forces& forces, double seconds);

} // namespace kamuro
