#pragma once

#include "core/sim/burst.h"

namespace kamuro {

/// False for meteors, rays and stationary figures.
bool leavesSmoke(const Layer& layer);
/// Gives the cluster the look of the layer's stars and of their sparks.
void setLook(Cluster& cluster, const Layer& layer, const Firing& firing);

} // namespace kamuro
