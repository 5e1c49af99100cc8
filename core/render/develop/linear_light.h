#pragma once

#include "core/model/color.h"

namespace kamuro {

/// The sensor for one pixel, there and back. The kernels record light; these serve the exports of linear
/// light.

/// The pixel that the sensor makes of this light, without grain or dither.
Rgb recorded(Light light);
/// The light that the sensor's spill and toe would turn into this. For the fireworks that is their own light.
/// Scenery is added after those steps, so for it this is the light that would give the same pixel.
Light beforeSensor(Light exposed);
/// What is clipped to give this pixel.
Light beforeClipping(Rgb pixel);

} // namespace kamuro
