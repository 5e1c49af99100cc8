#pragma once

#include "core/base/rng.h"
#include "core/sim/flight.h"
#include "core/sim/roughness.h"
#include "core/sim/stage.h"

namespace kamuro {

/// The place and moment at which a layer is set off: a break, a tube, or the end of a parent star.
struct Source {
    Kinematics state;
    double time = 0;
};

/// What the layers of one shot share.
struct Firing {
    Vec3 wind;
    double hueTurn = 0;
    double lean = 0;    ///< Radians, anticlockwise, by which the tube's angle rotates the stars.
    double pitch = 0;   ///< Radians by which they are then tilted toward the audience.
    double floor = 0;   ///< The height of the ground.
    double heading = 0; ///< Radians by which a curtain is turned.
    /// Set if held figures are lancework: the height of their centre above the tube, in metres.
    std::optional<double> lanceworkHeight;
    /// The layer whose drift the centre of the burst follows. If null, the centre does not move.
    const Layer* leader = nullptr;
    double roughness = 0;
    Variation variation;
    double beatSeconds = 0.5; ///< These two are as in Launch.
    double beatPhase = 0;
    /// A cancel leaves out the stars that are not flown yet.
    Progress progress;
};

/// How far the middle of a burst has moved `seconds` after the break of a shell at `shellVelocity`.
Vec3 middleOf(const Firing& firing, Vec3 shellVelocity, double seconds);
/// The stars of one figure of a layer, without its children, set off at each source.
Cluster clusterOf(const Stage& stage, const std::vector<Source>& sources, const Firing& firing, Rng rng);

/// Adds a cluster for each figure of the layer, set off at each source, and then those of its children.
/// Returns the layer's stages, or none if it is not fired.
std::vector<Stage> burstLayer(const Layer& layer, const std::vector<Source>& sources, const Firing& firing,
                              Rng rng, std::vector<Cluster>& clusters);

} // namespace kamuro
