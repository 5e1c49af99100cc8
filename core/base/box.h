#pragma once

#include "core/base/vec3.h"
#include <algorithm>

namespace kamuro {

/// An axis-aligned bounding box. It starts empty.
struct Box {
    Vec3 min{HUGE_VAL, HUGE_VAL, HUGE_VAL};
    Vec3 max{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};

    void add(Vec3 place)
    {
        min = {std::min(min.x, place.x), std::min(min.y, place.y), std::min(min.z, place.z)};
        max = {std::max(max.x, place.x), std::max(max.y, place.y), std::max(max.z, place.z)};
    }
    void add(const Box& other)
    {
        add(other.min);
        add(other.max);
    }
    Box moved(Vec3 offset) const { return {min + offset, max + offset}; }
    Vec3 middle() const { return (min + max) * 0.5; }
    Vec3 size() const { return max - min; }
};

} // namespace kamuro
