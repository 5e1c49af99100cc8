#pragma once

#include "core/model/show/camera_settings.h"

namespace kamuro {

/// The way from an eye to its target. Angles are radians.
struct Bearing {
    double yaw = 0;   ///< 0 looks from the audience, and more from its right.
    double pitch = 0; ///< Upward.
    double distance = 1;

    static Bearing of(const Pose& pose);
    Vec3 way() const { return Vec3{0, std::sin(pitch), -std::cos(pitch)}.turned(yaw) * distance; }
};

/// The pose that some keys, one at least, give at a time. It passes through each key without a jolt and never
/// overshoots one. It starts and ends at rest, and between keys that look at one place it circles that place.
Pose poseAt(const CameraKeys& keys, double time);
/// The time of the last cut that is not after `time`, or minus infinity.
double lastCut(const CameraKeys& keys, double time);
/// Without the keys that the picture would hardly miss.
CameraKeys thinned(const CameraKeys& keys);

} // namespace kamuro
