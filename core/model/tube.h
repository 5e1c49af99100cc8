#pragma once

#include <QList>

namespace kamuro {

/// One shot of a cake.
struct Tube {
    double time = 0;  ///< Seconds after the cue's time.
    double angle = 0; ///< Degrees, on top of the cue's.
    int effect = 1;   ///< It fires the layers with this effect number, and those that have none.

    bool operator==(const Tube&) const = default;
};

using Tubes = QList<Tube>;

} // namespace kamuro
