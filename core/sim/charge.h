#pragma once

#include "core/base/rng.h"
#include "core/sim/flight.h"

namespace kamuro {

/// The flash of a black powder charge, made of short-lived stars: a lumpy ball of flame, and burning grains
/// that fly out of it.

/// No flash lasts longer.
constexpr double chargeSeconds = 1.6;

/// A bursting or lifting charge. Units are metres and seconds.
struct Charge {
    Vec3 place;
    double time = 0;
    double size = 0; ///< The diameter of a typical burst of its calibre.
    double strength = 1;
    double floor = 0; ///< The height of the ground.
};

/// The bursting charge of a shell. `tint` is the colour of its stars.
void addBreakFlash(const Charge& charge, Light tint, Rng rng, std::vector<Cluster>& clusters);
/// Glowing scraps of a shell's casing, which fall for up to `seconds`.
void addScraps(const Charge& charge, int count, double seconds, Rng rng, std::vector<Cluster>& clusters);
/// The lifting charge of a tube that points `along`. Its grains fly about `reach` metres.
void addMuzzleFlash(const Charge& charge, Vec3 along, double reach, Rng rng, std::vector<Cluster>& clusters);

} // namespace kamuro
