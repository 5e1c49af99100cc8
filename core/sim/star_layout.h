#pragma once

#include "core/shapes/spots.h"
#include "core/sim/burst.h"

#include <memory>

namespace kamuro {

/// The keys of the independent random streams of a layer and of a star.
enum class BurstRngKey : std::uint8_t {
    Spots,
    Colors,
    Facing,
    Stars,
    Children,
    Scatter,
    Reach,
    Burn,
    Power,
    Birth,
    Across,
    Up,
    Flaws
};

/// How the stars of a layer are arranged, and how exactly. A cloud is random and uneven, and differs for each
/// burst. A figure is exact, and the same each time.
class StarLayout {
public:
    StarLayout() = default;
    virtual ~StarLayout() = default;
    Q_DISABLE_COPY_MOVE(StarLayout)

    /// Where the stars of one burst go, at diameter 1.
    virtual std::vector<Spot> spots(Rng rng) const = 0;
    /// Rotates the spots to the layer's facing.
    virtual void face(std::span<Spot> /*spots*/, const Source& /*source*/, Rng /*rng*/) const {}
    /// From 0 to 1: how late a star is born within its time slot of the emission.
    virtual double birthDelay(Rng star) const = 0;
    /// The roughness that distorts the burst.
    virtual double roughness() const = 0;
    virtual Vec3 flawed(Vec3 spot, const Flaws& flaws) const = 0;
    /// A factor on the drag of a star that is aimed at `target`, in metres from the middle.
    virtual double dragFactor(Vec3 target) const = 0;
    /// The fraction of the diameter by which a star may miss its target.
    virtual double tolerance() const = 0;
    /// Whether stars that are born together are stored brightest first. Otherwise they keep their order.
    virtual bool sortsByBrightness() const = 0;
};

/// The stage and the firing must outlive the layout. `rng` spaces the stars of a figure.
std::unique_ptr<StarLayout> layoutOf(const Stage& stage, const Firing& firing, Rng rng);

} // namespace kamuro
