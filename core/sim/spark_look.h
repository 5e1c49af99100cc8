#pragma once

#include "core/model/preset/sparks.h"
#include "core/sim/flight.h"
#include "core/sim/roughness.h"

namespace kamuro {

/// The colour of a glowing body as a camera records it at night, with a red of 1.
Light blackBody(double kelvin);
/// The sparks of the stars of one shot.
SparkLook sparkLookOf(const Sparks& sparks, const Variation& variation, double roughness);
/// A comet or a rising shell spins harder than one star of many, and its tail is more like the next one's.
SparkLook ofLoneStar(SparkLook look);
/// Whether a star of this colour is only the metal that makes its sparks, and has no flame of its own.
bool isBareMetal(Rgb star, const Sparks& sparks);

} // namespace kamuro
