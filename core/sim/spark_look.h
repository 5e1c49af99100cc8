#pragma once

#include "core/model/sparks.h"
#include "core/sim/flight.h"

namespace kamuro {

/// The sparks for a cluster whose stars have flown.
SparkLook sparkLookOf(const Sparks& sparks, const Cluster& cluster);
/// The colour of such sparks in the middle of their life.
Light sparkColor(SparkType type);

} // namespace kamuro
