#pragma once

#include "core/render/look/view.h"
#include "core/sim/flight.h"

namespace kamuro {

/// How closely the points of a line are set.
struct Dotting {
    double spacing = 1; ///< The pixels between points that just merge.
    double light = 1;   ///< Faint lines have them further apart: one pixel where a pixel has this much light.
};

/// Points that each star of a cluster sheds evenly along its path. Its sparks are such streams.
struct Stream {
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

    double lag = 0;    ///< The seconds between the points that draw a glint as a streak.
    double streak = 0; ///< At 1 those three points each have their own light; at 0 the middle one has all.
    double glitter = 0;
    double share = 1; ///< Of glints, only this fraction is drawn: the brightest.
    Dotting dotting;
    double pieces = 1; ///< Into how many straight ones a line is cut.

    Light hot{1, 1, 1};
    Light warm{1, 1, 1};
    Light cold{1, 1, 1};
    bool tinted = false;
    const LifeCurve* curve = nullptr; ///< A factor on the flux, by the age at which the star sheds.
};

/// What the streams of one picture have in common.
struct Shedding {
    double detail = 1; ///< How many things the picture can tell apart in a metre.
    double lensSigma = 1;
    Exposure exposure;
    Vec3 air;
    /// The fraction of the sparks that is drawn in a crowded sky.
    double sparkShare = 1;
    /// It is for the fainter stars of a cloud, which a crowded sky draws more coarsely.
    bool isFaint = false;
};

/// How much of the halos of a block's stars is drawn apart from their flames. Faint ones are lost in a
/// crowded sky.
double haloDrawnOf(const StarLook& look, const StarBlock& block, const Shedding& shedding);
/// The longest that a spark of this life shows for: long trails draw it out.
double shownLife(double life, const Exposure& exposure);
/// The many faint sparks that merge into a line.
Stream embersOf(const SparkLook& look, const Shedding& shedding);
/// That line itself, which takes the place of embers that would be too few to form it.
Stream emberLineOf(const SparkLook& look, const Shedding& shedding);
/// The few that are seen one by one.
Stream glintsOf(const SparkLook& look, const Shedding& shedding);

/// The fraction of the light of glints that is shared evenly, and the power of its luck by which each has of
/// the rest.
constexpr double evenGlintLight = 0.05;
constexpr int glintLuckPower = 6;
/// The fraction of the share that is drawn, over which the faintest of those glints fade out.
constexpr double glintFading = 0.4;
/// A slow star sheds as if it went this many metres a second faster.
constexpr double idleSpeed = 7;
constexpr double fastestShedding = 200;

} // namespace kamuro
