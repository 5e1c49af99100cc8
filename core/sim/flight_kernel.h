#pragma once

#include "core/sim/ballistics.h"

/// SIMD kernels on the knots of a packet. Every SIMD target gives the same bits, so a show flies alike on all
/// machines.
namespace kamuro {

/// Fills the knots with each body's flight, by velocity Verlet. Takes at most `packetStars` bodies.
void flyFreely(std::span<const FlyingBody> bodies, KnotClock clock, std::span<Knot> knots);
/// Sets each knot's `topSpeed` and `lowest`.
void measureKnots(std::span<Knot> knots);

} // namespace kamuro
