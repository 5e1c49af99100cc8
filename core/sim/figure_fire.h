#pragma once

#include "core/sim/burst.h"

namespace kamuro {

/// A figure has at most so many fire stars, and as many grains of dust.
constexpr int mostFireStars = 3000;

/// How heavy the fire of a layer is: a factor on its lengths that is 1 for a heart of 130 m.
double fireWeightOf(const Layer& layer);

/// A layer that has fire, as it is set off. With the `rng` of its stars, its fire stars stand on the same
/// lines.
struct BurningLayer {
    const Layer* layer = nullptr;
    Source source;
    Rng rng;
};

/// Adds the fire stars and the dust of the figures of one shot. The fire of each keeps clear of the others.
void addFires(std::span<const BurningLayer> layers, const Firing& firing, std::vector<Cluster>& clusters);

} // namespace kamuro
