#pragma once

#include "core/model/field_spec.h"

#include <functional>

namespace kamuro {

/// Follows any curve over a range of its variable. The line is broken where the curve is undefined
/// or jumps, and cut off where it runs away to a pole.
Outline plot(Range range, const std::function<Vec3(double)>& pointAt);

} // namespace kamuro
