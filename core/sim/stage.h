#pragma once

#include "core/sim/figures/postures.h"
#include "core/sim/figures/routes.h"

#include <memory>

namespace kamuro {

struct Firing;

/// One figure of a layer in one shot, with all that moves it while it holds.
///
/// Each figure of a morph has stars of its own. They fade in along the routes by which those of the figure
/// before fade out, so each figure burns exactly as it would alone.
struct Stage {
    /// It has no morphs. A morph's stars light as they start to travel, and its bloom time is when they
    /// arrive. Its hold includes the way to the next figure.
    Layer layer;
    double departureSeconds = 0; ///< The duration of that way.
    double sinceFirstBloom = 0;  ///< The seconds from the first figure's bloom time to this one's.

    /// The members from here on are set by stagesOf() alone.
    std::optional<double> lanceworkHeight;    ///< Only if the layer is lancework.
    std::shared_ptr<const Postures> postures; ///< Null if it neither spins nor is animated.
    std::shared_ptr<const Routes> arrival;
    std::shared_ptr<const Routes> departure;
    /// For each star of a morph, the number that it keeps from figure to figure.
    std::vector<int> starNumbers;

    bool departs() const { return departureSeconds > 0; }
    bool isInMorph() const { return layer.isMorph() || departs(); }
    /// A direction rotated by the tube's lean. Child layers and lancework do not lean.
    Vec3 leaned(Vec3 way, const Firing& firing) const;
};

/// The layer and then its morphs, with their times alone.
std::vector<Stage> figuresOf(const Layer& layer);

/// The same, ready to be flown. `time` is when the layer is set off, and `rng` spaces its stars.
std::vector<Stage> stagesOf(const Layer& layer, const Firing& firing, double time, Rng rng);

} // namespace kamuro
