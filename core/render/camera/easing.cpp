#include "core/render/camera/easing.h"

#include <algorithm>
#include <array>

namespace kamuro {
namespace {

/// What is eased: the eye, the target, the bearing and the lens.
using Channels = std::array<double, 11>;
constexpr std::size_t yawChannel = 6;

/// Picks the equivalent yaw nearest to `yaw`, so that the camera turns the shorter way.
Channels channelsOf(const Pose& pose, double yaw)
{
    const Bearing bearing = Bearing::of(pose);
    return {pose.eye.x,
            pose.eye.y,
            pose.eye.z,
            pose.target.x,
            pose.target.y,
            pose.target.z,
            yaw + std::remainder(bearing.yaw - yaw, tau),
            bearing.pitch,
            std::log(bearing.distance),
            std::log(pose.fov),
            pose.shift};
}

/// The slope of a monotone cubic at a key, from the slopes and durations of the intervals on either side.
double slopeBetween(double before, double secondsBefore, double after, double secondsAfter)
{
    if (before * after <= 0)
        return 0;
    return 3 * (secondsBefore + secondsAfter) /
           ((2 * secondsAfter + secondsBefore) / before + (2 * secondsBefore + secondsAfter) / after);
}

/// From the key at `index` toward the next.
Channels eased(const CameraKeys& keys, qsizetype index, double time)
{
    const CameraKey& from = keys[index];
    const CameraKey& to = keys[index + 1];
    const bool comesIn = index > 0 && !from.cut;
    const bool goesOn = index + 2 < keys.size() && !keys[index + 2].cut;
    const CameraKey& before = comesIn ? keys[index - 1] : from;
    const CameraKey& after = goesOn ? keys[index + 2] : to;
    const Channels start = channelsOf(from, 0);
    const Channels end = channelsOf(to, start[yawChannel]);
    const Channels earlier = channelsOf(before, start[yawChannel]);
    const Channels later = channelsOf(after, end[yawChannel]);
    const double seconds = to.time - from.time;
    const double secondsBefore = comesIn ? from.time - before.time : 1;
    const double secondsAfter = goesOn ? after.time - to.time : 1;
    const double done = (time - from.time) / seconds;

    Channels now{};
    for (std::size_t channel = 0; channel < now.size(); ++channel) {
        const double slope = (end[channel] - start[channel]) / seconds;
        const double first =
            slopeBetween((start[channel] - earlier[channel]) / secondsBefore, secondsBefore, slope, seconds);
        const double last =
            slopeBetween(slope, seconds, (later[channel] - end[channel]) / secondsAfter, secondsAfter);
        now[channel] = start[channel] +
                       seconds * done *
                           (slope * done * (3 - 2 * done) + (1 - done) * (first * (1 - done) - last * done));
    }
    return now;
}

/// How far apart two pictures are, in fractions of their height.
double pictureDistance(const Pose& first, const Pose& second)
{
    const double height = 2 * std::tan(radians(first.fov) / 2) * Bearing::of(first).distance;
    return std::max((first.target - second.target).length() / height,
                    (first.eye - second.eye).length() / Bearing::of(first).distance);
}

} // namespace

Bearing Bearing::of(const Pose& pose)
{
    const Vec3 way = pose.target - pose.eye;
    const double level = std::hypot(way.x, way.z);
    return {level > 0 ? std::atan2(-way.x, -way.z) : 0, std::atan2(way.y, level), way.length()};
}

Pose poseAt(const CameraKeys& keys, double time)
{
    const qsizetype next = std::ranges::upper_bound(keys, time, {}, &CameraKey::time) - keys.begin();
    const Pose& from = keys[std::max<qsizetype>(next - 1, 0)];
    if (next == 0 || next == keys.size() || keys[next].cut || from == static_cast<const Pose&>(keys[next]))
        return from;

    const auto [x, y, z, targetX, targetY, targetZ, yaw, pitch, logDistance, logFov, shift] =
        eased(keys, next - 1, time);
    const Vec3 way = Bearing{yaw, pitch, std::exp(logDistance)}.way();
    const double eyeWay = (keys[next].eye - from.eye).length();
    const double targetWay = (keys[next].target - from.target).length();
    // For a small turn, a straight path is as good as an arc.
    constexpr double wideTurn = radians(25);
    const double turn = std::remainder(Bearing::of(keys[next]).yaw - Bearing::of(from).yaw, tau) / wideTurn;
    const double circling =
        std::min(1.0, turn * turn) * std::max(0.0, eyeWay - targetWay) / std::max(eyeWay, 1e-9);
    Vec3 eye = Vec3{x, y, z} * (1 - circling) + (Vec3{targetX, targetY, targetZ} - way) * circling;
    eye.y = std::max(eye.y, std::min(from.eye.y, keys[next].eye.y));
    return {eye, eye + way, std::exp(logFov), shift};
}

double lastCut(const CameraKeys& keys, double time)
{
    for (auto key = std::ranges::upper_bound(keys, time, {}, &CameraKey::time); key - keys.begin() > 1;) {
        --key;
        if (key->cut)
            return key->time;
    }
    return -HUGE_VAL;
}

CameraKeys thinned(const CameraKeys& keys)
{
    constexpr double tolerance = 0.025;
    constexpr qsizetype mostInARow = 5;
    CameraKeys kept;
    qsizetype lastKept = 0;
    for (qsizetype index = 0; index < keys.size(); ++index) {
        bool isNeeded = index == 0 || index + 1 == keys.size() || keys[index].cut || keys[index + 1].cut ||
                        index - lastKept > mostInARow;
        const CameraKeys without =
            isNeeded ? CameraKeys() : kept.last(std::min<qsizetype>(2, kept.size())) + keys.mid(index + 1, 2);
        for (qsizetype other = lastKept + 1; other <= index && !isNeeded; ++other)
            isNeeded = pictureDistance(keys[other], poseAt(without, keys[other].time)) > tolerance;
        if (isNeeded) {
            kept.append(keys[index]);
            lastKept = index;
        }
    }
    return kept;
}

} // namespace kamuro
