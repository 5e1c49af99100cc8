#pragma once

namespace kamuro {

/// How light spreads beyond the thing that gives it off. Both grow with the distance, which is in metres, so
/// the picture's size does not change the look.

/// The fraction of a light that the lens and the air scatter no further than this.
double glowWithin(double metres);
/// The same for the light that falls on smoke, which lessens with the square of the distance.
double fallingWithin(double metres);

} // namespace kamuro
