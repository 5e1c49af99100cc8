#include "core/site/camera_edits.h"

#include "core/base/limits.h"
#include <algorithm>

namespace kamuro {
namespace {

/// Rounds the pose, so that files stay readable.
Pose tidied(const Pose& pose)
{
    const auto rounded = [](double value) { return std::round(value * 100) / 100 + 0.0; };
    const auto place = [&](Vec3 at) { return Vec3{rounded(at.x), rounded(at.y), rounded(at.z)}; };
    return {place(pose.eye), place(pose.target), rounded(pose.fov), pose.shift};
}

} // namespace

const CameraKey* cameraKeyAt(const Show& show, double time)
{
    const CameraKeys& keys = show.settings.camera.keys;
    const auto found = std::ranges::find_if(
        keys, [time](const CameraKey& key) { return std::abs(key.time - time) < 0.001; });
    return found == keys.end() ? nullptr : &*found;
}

const CameraKey* cameraKeyOf(const Show& show, CameraKeyId id)
{
    const CameraKeys& keys = show.settings.camera.keys;
    const auto found = std::ranges::find(keys, id, &CameraKey::id);
    return found == keys.end() ? nullptr : &*found;
}

Show withPoseAt(Show show, double time, const Pose& pose)
{
    time = std::clamp(toMilliseconds(time), 0.0, limits::showSeconds);
    const CameraKey* old = cameraKeyAt(show, time);
    const CameraKey key = old != nullptr ? CameraKey{tidied(pose), old->id, old->time, old->cut}
                                         : CameraKey{tidied(pose), CameraKeyId::fresh(), time};
    show.settings.camera.mode = CameraMode::Keys;
    return withCameraKey(std::move(show), key);
}

Show withCameraKey(Show show, const CameraKey& key)
{
    CameraKeys& keys = show.settings.camera.keys;
    keys.removeIf([&](const CameraKey& other) { return other.id == key.id; });
    keys.insert(std::ranges::upper_bound(keys, key.time, {}, &CameraKey::time) - keys.begin(), key);
    return show;
}

Show withoutCameraKey(Show show, CameraKeyId id)
{
    CameraSettings& camera = show.settings.camera;
    camera.keys.removeIf([id](const CameraKey& key) { return key.id == id; });
    if (camera.keys.isEmpty() && camera.mode == CameraMode::Keys)
        camera.mode = CameraMode::Fixed;
    return show;
}

Show withCameraKeys(Show show, CameraKeys keys)
{
    for (CameraKey& key : keys)
        static_cast<Pose&>(key) = tidied(key);
    show.settings.camera.mode = keys.isEmpty() ? CameraMode::Fixed : CameraMode::Keys;
    show.settings.camera.keys = std::move(keys);
    return show;
}

Pose poseFrom(Vec3 eye, const ShowSettings& settings)
{
    const Framing& framing = settings.framing;
    const double top = std::max(framing.y + framing.height / 2, framing.height / 2);
    const double away = std::max(1.0, std::hypot(eye.x - framing.x, eye.z));
    const double low = std::atan2(-0.12 * top - eye.y, away);
    const double high = std::atan2(1.05 * top - eye.y, away);
    const double forWidth = 2 * std::atan(0.45 * framing.width / usualRatioOf(settings.aspect) / away);
    const Vec3 target{framing.x, std::round(eye.y + away * std::tan((low + high) / 2)), 0};
    return {eye, target,
            std::clamp(std::round(degrees(std::max(high - low, forWidth))), fieldsOfView.min, 100.0)};
}

Show withView(Show show, qsizetype index, NamedView view)
{
    NamedView& own = show.settings.camera.views[index];
    if (view.eye != own.eye && view.target == own.target && view.fov == own.fov)
        static_cast<Pose&>(view) = poseFrom(view.eye, show.settings);
    own = view;
    return show;
}

} // namespace kamuro
