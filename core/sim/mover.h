#pragma once

#include "core/model/preset/layer.h"
#include "core/sim/ballistics.h"
#include "core/sim/stage.h"
#include <memory>
#include <span>

namespace kamuro {

/// One star, before it has flown.
struct Star {
    Kinematics start;
    Forces forces;
    double birth = 0;
    double burn = 0;
    double power = 1;
    double lag = 0; ///< The delay of its colour changes, as a fraction of its burn time.
    Light color;
    std::uint32_t seed = 0;
    /// Set for a star that lights in place: the seconds from the firing of its layer to its birth.
    std::optional<double> lateness;
    /// The centre of its attractor's path, or the middle of its burst at the bloom time.
    Vec3 anchor;
    /// In a morph: how it comes to its figure, and how it leaves.
    Route arrival;
    Route departure;
    /// On a spring: its own stiffness, and the starting time of its attractor's path.
    double stiffness = 0;
    double anchorTime = 0;
};

/// Works out the paths of the stars of one layer. This class flies them freely; each other kind of motion
/// derives from it in core/sim/motions.
class Mover {
public:
    explicit Mover(KnotClock clock = {}) : m_clock(clock) {}
    virtual ~Mover() = default;
    Q_DISABLE_COPY_MOVE(Mover)

    KnotClock clock() const { return m_clock; }
    /// Fills `knots`, from each star's birth on, for at most a packet of stars.
    virtual void move(std::span<const Star> stars, std::span<Knot> knots) const;
    /// Where the attractor of a motion on springs is, from the centre of its path.
    virtual Vec3 attractorAt(double /*seconds*/) const { return {}; }

private:
    KnotClock m_clock;
};

/// The stage must outlive the mover.
std::unique_ptr<Mover> moverFor(const Stage& stage);

/// Specialised in the source file of each type of motion. The layer must outlive the mover.
template <class Type>
std::unique_ptr<Mover> makeMover(const Layer& layer);
/// Moves stars as `flying` does, but holds them still from the layer's bloom time for its hold time.
std::unique_ptr<Mover> makeHoldingMover(const Stage& stage, std::unique_ptr<Mover> flying);

} // namespace kamuro
