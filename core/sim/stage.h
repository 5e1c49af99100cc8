#pragma once

#include "core/sim/postures.h"

#include <memory>

namespace kamuro {

struct Firing;

/// One figure of a layer in one shot, with all that moves it while it holds.
struct Stage {
    Layer layer;
    std::optional<double> lanceworkHeight;    ///< Only if the layer is lancework.
    std::shared_ptr<const Postures> postures; ///< Null if it neither spins nor is animated.

    /// A direction rotated by the tube's lean. Child layers and lancework do not lean.
    Vec3 leaned(Vec3 way, const Firing& firing) const;
};

/// `time` is when the layer is set off.
std::vector<Stage> stagesOf(const Layer& layer, const Firing& firing, double time);

} // namespace kamuro
