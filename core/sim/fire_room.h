#pragma once

#include "core/sim/flight.h"

namespace kamuro {

/// Dims the stars of a figure where they are more crowded than on one line with this spacing, as the audience
/// sees them at an age.
void dimCrowdedStars(Cluster& cluster, double age, double spacing);

/// Where the stars of a cluster are at an age, without their depth.
std::vector<Vec3> flatPlacesOf(const Cluster& cluster, double age);

/// For each packet of the stars that stand at `own`, among the stars at `all`. Ropes point to a spot that is
/// `drop` metres below their middle.
std::vector<FireRoom> roomsOf(const std::vector<Vec3>& own, const std::vector<Vec3>& all, double spacing,
                              double drop);

} // namespace kamuro
