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
    double flux = 0;        ///< The initial flux per metre of path, however many are drawn.
    double life = 0;        ///< The longest life, in seconds.
    double shortest = 1;    ///< The shortest life, as a fraction of `life`.
    double onset = 0;       ///< The seconds that each takes to show in full.
    double spread = 0;      ///< The highest random initial speed.
    double swirl = 0;       ///< The speed at which the star's spin throws them aside.
    double damping = 1;     ///< The rate at which that speed decays, per second.
    Vec3 drift;             ///< The mean velocity that they settle to.
    double driftSpread = 0; ///< The most by which one falls faster or slower.
    double unlikeness = 0;  ///< How much the trails of the stars differ in length and width; about 1.
    double clumping = 0;    ///< How much the light varies along the path.

    double lag = 0; ///< The seconds between the points that draw a glint as a streak.

    double glitter = 0;

    Light hot{1, 1, 1};
    Light warm{1, 1, 1};
    Light cold{1, 1, 1};
    bool tinted = false;
    const LifeCurve* curve = nullptr; ///< A factor on the flux, by the age at which the star sheds.
};

/// The longest time for which a spark of this life is visible. Long trails extend it.
double shownLife(double life, const Exposure& exposure);
/// Embers: the many faint sparks that merge into a line. Their number depends on the picture's resolution, so
/// `perMetre` is not set.
SparkEmitter allEmbersOf(const SparkLook& look, const Exposure& exposure, Vec3 air);
/// Glints: the few bright sparks that are seen individually.
SparkEmitter allGlintsOf(const SparkLook& look, const Exposure& exposure, Vec3 air);

/// This fraction of the glints' light is shared evenly. The rest is weighted by a random number raised to
/// `glintLuckPower`.
constexpr double evenGlintLight = 0.05;
constexpr int glintLuckPower = 6;
/// Added to a star's speed, in metres a second, so that a slow star still emits sparks.
constexpr double idleSpeed = 7;
constexpr double fastestEmitting = 200;

} // namespace kamuro
