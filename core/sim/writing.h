#pragma once

#include "core/model/preset/layer.h"
#include "core/shapes/spacing.h"

namespace kamuro {

/// For each spot, how far the writing has come when its star lights, from 0 to 1.
std::vector<double> writingOrder(Writing writing, const std::vector<Spot>& spots);

} // namespace kamuro
