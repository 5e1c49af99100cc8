#pragma once

#include "core/base/vec3.h"
#include "core/cuesheet/import/cell_reader.h"

namespace kamuro {

/// In degrees, as a cue has them.
struct TubeLean {
    double angle = 0;
    double pitch = 0;
};

/// Where a row's devices stand, and how each leans.
struct Placement {
    std::optional<Vec3> place;
    QList<TubeLean> leans; ///< One for each device.
    bool leavesAnglesOpen = false;
};

/// From the coordinates, the angles and the number of devices.
Placement placementOf(CellReader& cells);

} // namespace kamuro
