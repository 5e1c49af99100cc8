#pragma once

namespace kamuro {

/// How light scatters around its source. Distances are in metres, so the picture's size does not change the
/// look.

/// The fraction of a light that the lens and the air scatter no further than this.
double glowWithin(double metres);

} // namespace kamuro
