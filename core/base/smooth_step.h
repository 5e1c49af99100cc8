#pragma once

#include <algorithm>

namespace kamuro {

/// Rises from 0 to 1 as `fraction` does, with zero slope at both ends. `fraction` is clamped to 0 to 1.
inline double smoothStep(double fraction)
{
    const double held = std::clamp(fraction, 0.0, 1.0);
    return held * held * (3 - 2 * held);
}

} // namespace kamuro
