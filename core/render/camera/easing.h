#pragma once

#include "core/model/show/camera_settings.h"

namespace kamuro {

/// The direction and distance from an eye to its target, in radians and metres.
struct Bearing {
    double yaw = 0;   ///< 0 is the view from the audience; positive moves the eye to the right.
    double pitch = 0; ///< Upward.
    double distance = 1;

    static Bearing of(const Pose& pose);
    Vec3 way() const { return Vec3{0, std::sin(pitch), -std::cos(pitch)}.turned(yaw) * distance; }
};

/// Interpolates the keys, of which there must be at least one. The motion is smooth through each key and
/// never overshoots. It starts and ends at rest, and between keys with the same target it orbits that target.
Pose poseAt(const CameraKeys& keys, double time);
/// The time of the last cut that is not after `time`, or minus infinity.
double lastCut(const CameraKeys& keys, double time);
/// Removes the keys that make almost no difference to the picture.
CameraKeys thinned(const CameraKeys& keys);

} // namespace kamuro
