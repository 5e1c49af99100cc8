#pragma once

#include "core/base/rng.h"
#include "core/model/preset/layer.h"
#include "core/shapes/spacing.h"

namespace kamuro {

/// The colour that each of a layer's stars starts with, as its "colorBy" shares them out.
std::vector<Rgb> starColors(const Layer& layer, const std::vector<Spot>& spots, Rng rng);

/// The fraction of its burn time by which the changes of colour of a star at this place come late.
double sweepLagAt(const Layer& layer, Vec3 place);

} // namespace kamuro
