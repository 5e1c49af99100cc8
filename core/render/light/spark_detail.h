#pragma once

#include "core/render/look/fire_emitters.h"
#include "core/render/look/spark_emitters.h"

namespace kamuro {

/// How closely the points of a line are set.
struct PointSpacing {
    double pixels = 1; ///< The pixels between points that just merge.
    double light = 1;  ///< Faint lines get fewer points: one per pixel at this much light per pixel.
};

/// What the emitters of one picture have in common.
struct LevelOfDetail {
    double detail = 1; ///< The number of details that the picture can resolve in a metre.
    double lensSigma = 1;
    Exposure exposure;
    Vec3 air;
    /// The fraction of the sparks that is drawn in a crowded sky.
    double sparkShare = 1;
    /// The points that the fire of one figure may take.
    double firePoints = HUGE_VAL;
    /// Set for the fainter stars of a cloud, which are drawn more coarsely in a crowded sky.
    bool isFaint = false;
};

/// An emitter with how much of it is drawn.
struct DrawnEmitter : SparkEmitter {
    double streak =
        0; ///< At 1 the three points of a glint each have their own light; at 0 the middle one has all.
    double share = 1; ///< Of glints, only this fraction is drawn: the brightest.
    PointSpacing spacing;
    double pieces = 1; ///< The number of straight segments in a line.
};

/// From 0 to 1: how much of a packet's halos is drawn separately from the flames. Faint halos are left out in
/// a crowded sky.
double haloDrawnOf(const StarLook& look, const StarPacket& packet, const LevelOfDetail& lod);

DrawnEmitter embersOf(const SparkLook& look, const LevelOfDetail& lod);

/// The line that replaces the embers when too few are drawn to look continuous.
DrawnEmitter emberLineOf(const SparkLook& look, const LevelOfDetail& lod);

DrawnEmitter glintsOf(const SparkLook& look, const LevelOfDetail& lod);

/// An emitter of a figure's fire, with the fraction of it that is drawn.
struct DrawnFire {
    FireEmitter emitter;
    double share = 1;
};

std::vector<DrawnFire> drawnFireOf(const Cluster& fireStars, const LevelOfDetail& lod);

/// The faintest glints drawn fade out over this fraction of the drawn share.
constexpr double glintFading = 0.4;

} // namespace kamuro
