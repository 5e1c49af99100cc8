#pragma once

#include "core/sim/star_layout.h"

namespace kamuro {

/// What acts on the stars of a layer in a burst of this span.
Forces forcesOn(const Layer& layer, double span, Vec3 wind);

/// One layer of one shot, with the values derived from how it is fired.
struct FiredLayer {
    FiredLayer(const Stage& ofStage, const Firing& ofFiring, Rng rng);

    Vec3 leaned(Vec3 way) const { return stage.leaned(way, firing); }
    /// Where the middle of the burst is at the bloom time, from its source.
    Vec3 middleFor(const Source& source) const;
    /// Where a spot is in metres, from that middle.
    Vec3 targetOf(Vec3 spot) const { return spot * *layer.diameter + offset; }

    const Stage& stage;
    const Layer& layer;
    const Firing& firing;
    std::unique_ptr<StarLayout> layout;

    Vec3 offset;
};

/// A star whose timing, colour and source are set, but not yet its velocity and forces.
struct NewStar {
    Star star;
    Vec3 spot;
    Flaws flaws;
    Rng rng;
};

/// Gets the stars of one burst to their spots. They are aimed, thrown from a parent star, hung on springs, or
/// lit where they stand.
class StarStarter {
public:
    StarStarter() = default;
    virtual ~StarStarter() = default;
    Q_DISABLE_COPY_MOVE(StarStarter)

    /// Sets each star's place, velocity and forces. `middle` is from FiredLayer::middleFor().
    virtual void start(std::span<NewStar> stars, const Source& source, Vec3 middle) const = 0;
};

/// Both arguments must outlive the starter.
std::unique_ptr<StarStarter> starterOf(const FiredLayer& fired, const Mover& mover);

} // namespace kamuro
