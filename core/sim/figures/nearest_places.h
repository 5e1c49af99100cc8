#pragma once

#include "core/base/vec3.h"

#include <span>
#include <vector>

namespace kamuro {

/// Finds the nearest of some places without trying them all.
class NearestPlaces {
public:
    explicit NearestPlaces(std::span<const Vec3> places);

    /// Its index; of several that are as near, the lowest. There must be a place.
    int nearestTo(Vec3 place) const;

private:
    std::vector<std::pair<Vec3, int>> m_fromLeft;
};

} // namespace kamuro
