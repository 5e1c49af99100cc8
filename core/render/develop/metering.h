#pragma once

#include "core/render/image/plane.h"

namespace kamuro {

/// The factor on the light that exposes a photograph well, from its reduced light. It is 1 without a shutter.
double meteredGain(const Planes& light, double shutter);

} // namespace kamuro
