#pragma once

#include "core/sim/ballistics.h"

/// SIMD kernels on the knots of a packet. Every SIMD target gives the same bits, so a show flies alike on all
/// machines.
namespace kamuro {

/// Fills the knots with the flight of each body, of at most a packet of them, by velocity Verlet.
void flyFreely(std::span<const FlyingBody> bodies, KnotClock clock, std::span<Knot> knots);
/// Sets their `topSpeed` and `lowest`.
void measureKnots(std::span<Knot> knots);

} // namespace kamuro
