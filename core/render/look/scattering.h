#pragma once

namespace kamuro {

/// How light spreads beyond the thing that gives it off. It grows with the distance, which is in metres, so
/// the picture's size does not change the look.

/// The fraction of a light that the lens and the air scatter no further than this.
double glowWithin(double metres);

} // namespace kamuro
