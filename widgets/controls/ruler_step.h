#pragma once

#include <cmath>
#include <initializer_list>

namespace kamuro {

/// The first of 1, 2, 5, 10, 20… (or their tenths) that is at least `least`.
inline double rulerStep(double least)
{
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double step : {1, 2, 5}) {
        if (step * decade >= least)
            return step * decade;
    }
    return 10 * decade;
}

} // namespace kamuro
