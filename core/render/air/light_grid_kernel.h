#pragma once

#include "core/render/air/light_sources.h"

namespace kamuro {

/// Evenly spaced grid nodes along the x axis, in camera space.
struct NodeRow {
    Vec3 first;
    double step = 0;
    int count = 0;    ///< A multiple of 16.
    double reach = 0; ///< For fallingLight().
};

/// Writes four floats for each node; the first three are the light that opaque smoke scatters there. The
/// sources are in camera space too.
void lightRow(const NodeRow& row, std::span<const LightSource> sources, float* nodes);

} // namespace kamuro
