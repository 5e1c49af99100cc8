#pragma once

#include <algorithm>

namespace kamuro {

/// Rises from 0 to 1 as `fraction` does, and starts and ends level. Outside of that it stays 0 or 1.
inline double smoothStep(double fraction)
{
    const double held = std::clamp(fraction, 0.0, 1.0);
    return held * held * (3 - 2 * held);
}

} // namespace kamuro
