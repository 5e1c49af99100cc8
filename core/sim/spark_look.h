#pragma once

#include "core/model/preset/sparks.h"
#include "core/sim/flight.h"
#include "core/sim/roughness.h"

namespace kamuro {

/// The colour of a glowing body as a camera records it at night, with a red of 1.
Light blackBody(double kelvin);
/// The sparks of the stars of one shot.
SparkLook sparkLookOf(const Sparks& sparks, const Variation& variation, double roughness);
/// Adapts the look for a comet or a rising shell: more swirl, and less variation between tails.
SparkLook ofLoneStar(SparkLook look);
/// Whether a star of this colour is only the metal that makes its sparks, and has no flame of its own.
bool isBareMetal(Rgb star, const Sparks& sparks);

} // namespace kamuro
