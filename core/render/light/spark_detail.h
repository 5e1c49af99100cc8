#pragma once

#include "core/render/look/fire_emitters.h"
#include "core/render/look/spark_emitters.h"

namespace kamuro {

/// How closely the points of a line are set.
struct PointSpacing {
    double pixels = 1; ///< The pixels between points that just merge.
    double light = 1;  ///< Faint lines have them further apart: one pixel where a pixel has this much light.
};

/// What the emitters of one picture have in common.
struct LevelOfDetail {
    double detail = 1; ///< How many things the picture can tell apart in a metre.
    double lensSigma = 1;
    Exposure exposure;
    Vec3 air;
    /// The fraction of the sparks that is drawn in a crowded sky.
    double sparkShare = 1;
    /// The points that the fire of one figure may take.
    double firePoints = HUGE_VAL;
    /// It is for the fainter stars of a cloud, which a crowded sky draws more coarsely.
    bool isFaint = false;
};

/// An emitter with how much of it is drawn.
struct DrawnEmitter : SparkEmitter {
    double streak =
        0; ///< At 1 the three points of a glint each have their own light; at 0 the middle one has all.
    double share = 1; ///< Of glints, only this fraction is drawn: the brightest.
    PointSpacing spacing;
    double pieces = 1; ///< Into how many straight ones a line is cut.
};

/// How much of the halos of a packet's stars is drawn apart from their flames. Faint ones are lost in a
/// crowded sky.
double haloDrawnOf(const StarLook& look, const StarPacket& packet, const LevelOfDetail& lod);

DrawnEmitter embersOf(const SparkLook& look, const LevelOfDetail& lod);

/// The line that takes the place of embers that would be too few to form it.
DrawnEmitter emberLineOf(const SparkLook& look, const LevelOfDetail& lod);

DrawnEmitter glintsOf(const SparkLook& look, const LevelOfDetail& lod);

/// An emitter of a figure's fire, with the fraction of it that is drawn.
struct DrawnFire {
    FireEmitter emitter;
    double share = 1;
};

std::vector<DrawnFire> drawnFireOf(const Cluster& fireStars, const LevelOfDetail& lod);

/// The fraction of the share that is drawn, over which the faintest of those glints fade out.
constexpr double glintFading = 0.4;

} // namespace kamuro
