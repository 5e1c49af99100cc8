#pragma once

#include "core/sim/flight.h"

namespace kamuro {

/// A star at one moment, for other programs to draw.
struct StarPoint {
    qint64 number = 0; ///< Its index among all stars of its flight, burning or not.
    Vec3 place;        ///< From its tube.
    Vec3 velocity;
    Light color;           ///< Linear, with its largest channel at 1.
    double width = 0;      ///< In metres.
    double brightness = 0; ///< Relative to a plain star of that layer's size.
};

/// The stars of the flight's layers that are burning `seconds` after its effect.
std::vector<StarPoint> starPointsOf(const Flight& flight, double seconds);
/// One more than the highest number that a star of it can have.
qint64 starNumbersIn(const Flight& flight);

} // namespace kamuro
