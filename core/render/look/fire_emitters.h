#pragma once

#include "core/sim/flight.h"
#include <vector>

namespace kamuro {

/// One kind of thing that each fire star of a figure sheds, evenly in time. Lengths are in metres.
struct FireEmitter {
    /// A streak is the last stretch of a spark's way. A glint flashes once, with rays.
    enum class SplatKind : std::uint8_t { Point, Blob, Streak, Glint };
    /// Which of a fire star's FireRoom it needs. Without room a tail or a flame is shorter, and all else
    /// dimmer.
    enum class Way : std::uint8_t { Any, Tail, Inward, Down, Up };

    SplatKind splatKind = SplatKind::Point;
    double rate = 0; ///< In a second.
    double flux = 0; ///< That of all of one fire star's together.
    double life = 1;
    double shortest = 0.5; ///< The shortest life, as a fraction of that.
    double unevenness = 0; ///< From 0 to 1: how much of the light a few of them have.
    double patchiness = 0; ///< The same for the fire stars.

    Range ages{-HUGE_VAL, HUGE_VAL}; ///< Those of the fire star at which it sheds.
    bool isOfPen = false;    ///< It is strongest as its fire star is lit, and dwindles to the last of those.
    double dyingSeconds = 0; ///< If above 0, it sheds only in so many last seconds.

    double spread = 0;   ///< The speed of the hardest kick.
    double straying = 0; ///< How many times harder the brightest are kicked.
    double damping = 4;  ///< How fast they settle to their drift, in a second.
    double carried = 0;  ///< The fraction of their fire star's way that they go with it.
    double inward = 0;   ///< The speed at which they drift along the ropes.
    double rise = 0;
    double driftSpread = 0;      ///< The fraction by which each drifts faster or slower.
    double swirl = 0;            ///< The speed of the eddies that neighbours share.
    double swirlMetres = 1;      ///< Their wavelength.
    double slowSpeed = HUGE_VAL; ///< Behind a fire star that is faster than this, they drift less.
    Way way = Way::Any;
    double reach = 1; ///< With less room than this they are dimmer.

    double radius = 0; ///< Of a blob, or of a glint's rays.
    double streakSeconds = 0;
    int forks = 0;        ///< A streak ends in so many.
    double forkShare = 0; ///< The fraction of the streaks that do.
    double forkMetres = 0;
    double stem = 1; ///< A factor on the light of the streak before it forks.

    bool takesColor = false; ///< It is gold only in a gold figure.
    /// Their colours at first and at last, and how much of each is the fire star's instead.
    Light hot;
    Light cold;
    double hotTint = 0;
    double coldTint = 0;
};

std::vector<FireEmitter> fireEmittersOf(const FireLook& fire);

} // namespace kamuro
