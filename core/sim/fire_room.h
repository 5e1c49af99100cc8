#pragma once

#include "core/sim/flight.h"

namespace kamuro {

/// Dims the stars of a figure that, seen from the audience at `age`, are more crowded than stars `spacing`
/// metres apart on a single line.
void dimCrowdedStars(Cluster& cluster, double age, double spacing);

/// The places of a cluster's stars at an age, with z set to 0.
std::vector<Vec3> flatPlacesOf(const Cluster& cluster, double age);

/// The free space around the stars at `own`, one FireRoom per packet. The stars at `all` are the obstacles.
/// The inward direction points to `drop` metres below the centre of `own`.
std::vector<FireRoom> roomsOf(const std::vector<Vec3>& own, const std::vector<Vec3>& all, double spacing,
                              double drop);

} // namespace kamuro
