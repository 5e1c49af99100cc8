#pragma once

#include "core/sim/burst.h"

namespace kamuro {

/// The limit on a figure's fire stars, and also on its grains of dust.
constexpr int mostFireStars = 3000;

/// The scale of a layer's fire: a factor on its lengths, which is 1 for a heart shape 130 m across.
double fireWeightOf(const Layer& layer);

/// A layer that has fire, and where it is set off. `rng` must be the one used for its stars, so that the fire
/// stars lie on the same lines.
struct BurningLayer {
    Stage stage;
    Source source;
    Rng rng{0};
};

/// Adds the fire stars and the dust of one shot's figures. The fires of the figures that open together avoid
/// each other.
void addFires(std::span<const BurningLayer> layers, const Firing& firing, std::vector<Cluster>& clusters);

} // namespace kamuro
