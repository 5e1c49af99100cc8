#pragma once

#include "core/fields/field_spec.h"

#include <functional>

namespace kamuro {

/// Samples a parametric curve into polylines. A line is broken where the curve is undefined or jumps, and
/// clipped where it tends to infinity.
Outline plot(Range range, const std::function<Vec3(double)>& pointAt);

} // namespace kamuro
