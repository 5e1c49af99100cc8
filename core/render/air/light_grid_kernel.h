#pragma once

#include "core/render/air/light_sources.h"

namespace kamuro {

/// Places that lie evenly along a line to the right, in the camera's axes.
struct NodeRow {
    Vec3 first;
    double step = 0;
    int count = 0;    ///< A multiple of 16.
    double reach = 0; ///< For fallingLight().
};

/// Writes four floats for each place, of which the first three are the light that thick smoke shows there.
/// The sources are in the camera's axes too.
void lightRow(const NodeRow& row, std::span<const LightSource> sources, float* nodes);

} // namespace kamuro
