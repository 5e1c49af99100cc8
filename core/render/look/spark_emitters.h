#pragma once

#include "core/render/look/view.h"
#include "core/sim/flight.h"

namespace kamuro {

/// One kind of sparks that each star of a cluster sheds evenly along its path.
struct SparkEmitter {
    /// `Merged` is the line that embers form.
    enum class Kind : std::uint8_t { Embers, Glints, Merged };

    Kind kind = Kind::Embers;
    double perMetre = 0;    ///< How many are drawn.
    double flux = 0;        ///< What a metre of path gives at first, however many are drawn.
    double life = 0;        ///< That of the longest.
    double shortest = 1;    ///< The shortest life, as a fraction of that.
    double onset = 0;       ///< The seconds that each takes to show in full.
    double spread = 0;      ///< The speed of the hardest kick.
    double swirl = 0;       ///< The speed at which the star's spin throws them aside.
    double damping = 1;     ///< How fast a kick dies away, in a second.
    Vec3 drift;             ///< The mean velocity that they settle to.
    double driftSpread = 0; ///< The most by which one falls faster or slower.
    double unlikeness = 0;  ///< How much the trails of the stars differ in length and width; about 1.
    double clumping = 0;    ///< How much the light swings along the path.

    double lag = 0; ///< The seconds between the points that draw a glint as a streak.

    double glitter = 0;

    Light hot{1, 1, 1};
    Light warm{1, 1, 1};
    Light cold{1, 1, 1};
    bool tinted = false;
    const LifeCurve* curve = nullptr; ///< A factor on the flux, by the age at which the star sheds.
};

/// The longest that a spark of this life shows for: long trails draw it out.
double shownLife(double life, const Exposure& exposure);
/// The many faint sparks that merge into a line. They are as many as a picture can tell apart, so `perMetre`
/// is left open.
SparkEmitter allEmbersOf(const SparkLook& look, const Exposure& exposure, Vec3 air);
/// The few that are seen one by one.
SparkEmitter allGlintsOf(const SparkLook& look, const Exposure& exposure, Vec3 air);

/// The fraction of the light of glints that is shared evenly, and the power of its luck by which each has of
/// the rest.
constexpr double evenGlintLight = 0.05;
constexpr int glintLuckPower = 6;
/// A slow star sheds as if it went this many metres a second faster.
constexpr double idleSpeed = 7;
constexpr double fastestEmitting = 200;

} // namespace kamuro
