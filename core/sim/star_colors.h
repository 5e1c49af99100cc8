#pragma once

#include "core/base/rng.h"
#include "core/model/preset/layer.h"
#include "core/shapes/spacing.h"

namespace kamuro {

/// The starting colour of each of a layer's stars, assigned according to its "colorBy".
std::vector<Rgb> starColors(const Layer& layer, const std::vector<Spot>& spots, Rng rng);

/// The delay of the colour changes of a star at this place, as a fraction of its burn time.
double sweepLagAt(const Layer& layer, Vec3 place);

} // namespace kamuro
