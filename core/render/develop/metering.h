#pragma once

#include "core/render/image/plane.h"

namespace kamuro {

/// The factor on the light that exposes a picture well, from its reduced light. Without a shutter it is 1,
/// but for a finale that fills the picture.
double meteredGain(const Planes& light, double shutter);

} // namespace kamuro
