#pragma once

#include "core/sim/launch.h"

namespace kamuro {

/// "layer,x,y,z": each simulated star at its layer's bloom time, in metres from the point of the
/// break. Layers count from 0.
QByteArray starsCsv(const Preset& preset, const Launch& launch);

} // namespace kamuro
