#pragma once

#include "core/sim/flight.h"
#include <vector>

namespace kamuro {

/// One kind of particle that each fire star of a figure emits at a steady rate. Units are metres and seconds.
struct FireEmitter {
    /// A streak is the most recent part of a spark's path. A glint flashes once, with rays.
    enum class SplatKind : std::uint8_t { Point, Blob, Streak, Glint };
    /// The direction of FireRoom in which it needs free space. Without space, a tail or a flame is shorter,
    /// and other particles are dimmer.
    enum class Way : std::uint8_t { Any, Tail, Inward, Down, Up };

    SplatKind splatKind = SplatKind::Point;
    double rate = 0; ///< Particles a second.
    double flux = 0; ///< The total for all particles of one fire star.
    double life = 1;
    double shortest = 0.5; ///< The shortest life, as a fraction of `life`.
    double unevenness = 0; ///< From 0 to 1: how much of the light goes to a few particles.
    double patchiness = 0; ///< The same for the fire stars.

    Range ages{-HUGE_VAL, HUGE_VAL}; ///< The ages of the fire star at which it emits.
    bool isOfPen = false;            ///< Strongest when the fire star lights, then fading until `ages.max`.
    double dyingSeconds = 0;         ///< If above 0, it emits only in this many last seconds of the burn.

    double spread = 0;   ///< The highest random initial speed.
    double straying = 0; ///< How much faster the brightest particles start.
    double damping = 4;  ///< The rate at which they slow to their drift, per second.
    double carried = 0;  ///< The fraction of the fire star's later movement that they follow.
    double inward = 0;   ///< Their drift speed along FireRoom::inward.
    double rise = 0;
    double driftSpread = 0;      ///< The fraction by which each drifts faster or slower.
    double swirl = 0;            ///< The speed of the eddies that neighbours share.
    double swirlMetres = 1;      ///< Their wavelength.
    double slowSpeed = HUGE_VAL; ///< At this speed of the fire star, the inward drift is halved.
    Way way = Way::Any;
    double reach = 1; ///< With less room than this they are dimmer.

    double radius = 0; ///< Of a blob, or of a glint's rays.
    double streakSeconds = 0;
    int forks = 0;        ///< The number of branches at the end of a streak.
    double forkShare = 0; ///< The fraction of the streaks that fork.
    double forkMetres = 0;
    double stem = 1; ///< A factor on the light of the streak before it forks.

    bool takesColor = false; ///< Uses the stars' colour if the figure has no metal.
    /// The particles' first and last colours, and how far each is blended toward the fire star's colour.
    Light hot;
    Light cold;
    double hotTint = 0;
    double coldTint = 0;
};

std::vector<FireEmitter> fireEmittersOf(const FireLook& fire);

} // namespace kamuro
