#pragma once

#include "core/base/progress.h"
#include "core/base/vec3.h"

#include <span>
#include <vector>

namespace kamuro {

/// For each place of `from`, the index of a different place of `to`, which must have as many. The sum of the
/// squared distances is nearly the least, so the ways are short and seldom cross. After a cancel they are
/// longer.
std::vector<int> matchPlaces(std::span<const Vec3> from, std::span<const Vec3> to,
                             const Progress& progress = {});

/// For each row of a square table of costs, a different column, so that the sum is the least. The time is
/// cubic.
std::vector<int> cheapestAssignment(std::span<const double> costs, int size);

} // namespace kamuro
