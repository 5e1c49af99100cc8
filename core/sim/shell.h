#pragma once

#include "core/sim/flight.h"
#include "core/sim/launch.h"

namespace kamuro {

/// Lifts one shot of a preset, bursts it and flies its stars.
Flight fly(const Preset& preset, const Launch& launch);
/// Where the stars of one of its layers are at their bloom time, measured from the break.
std::vector<Vec3> starsAtBloom(const Flight& flight, const Layer& layer);

} // namespace kamuro
