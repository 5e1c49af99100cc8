#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// Edits of the camera's keys. Each takes a show and gives the show after it.

/// The key within a millisecond of `time`, or null.
const CameraKey* cameraKeyAt(const Show& show, double time);
const CameraKey* cameraKeyOf(const Show& show, CameraKeyId id);

/// The key at that time gets this pose, or else a new one is made. The camera then follows the keys.
Show withPoseAt(Show show, double time, const Pose& pose);
/// The show with this key in place of the one with its id.
Show withCameraKey(Show show, const CameraKey& key);
Show withoutCameraKey(Show show, CameraKeyId id);
/// Replaces all keys, and makes the camera follow them. With no keys, the camera is fixed.
Show withCameraKeys(Show show, CameraKeys keys);

/// The pose from this place that holds the show's framing.
Pose poseFrom(Vec3 eye, const ShowSettings& settings);
/// The show with this view at that index. If only its eye has moved, it is aimed at the show again.
Show withView(Show show, qsizetype index, NamedView view);

} // namespace kamuro
