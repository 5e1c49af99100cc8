#pragma once

#include "core/model/preset/layer.h"
#include "core/shapes/spacing.h"

namespace kamuro {

/// For each spot, when its star lights, from 0 at the start of the writing to 1 at the end.
std::vector<double> writingOrder(Writing writing, const std::vector<Spot>& spots);

} // namespace kamuro
