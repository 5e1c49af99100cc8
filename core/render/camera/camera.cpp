#include "core/render/camera/camera.h"

#include "core/render/camera/easing.h"
#include <algorithm>

namespace kamuro {
namespace {

bool holdsGround(const Framing& framing)
{
    return framing.y - framing.height / 2 <= 0;
}

/// The framing grown to `ratio`, with room for the scene's foreground. Spare height goes to the sky.
Framing pictureOf(const ShowSettings& settings, double ratio)
{
    const Framing& framing = settings.framing;
    const double top = framing.y + framing.height / 2;
    const double foreground = settings.scene.foreground();
    const bool onHorizon = settings.scene.isFramedAsPhoto();
    if (!holdsGround(framing) && !onHorizon) {
        const double height = std::max(framing.height, framing.width / ratio);
        return {framing.x, framing.y, height * ratio, height};
    }
    const double height = std::max({framing.height, top / (1 - foreground), framing.width / ratio});
    const double below =
        onHorizon ? foreground * height
                  : std::max(foreground * height, framing.height - top + 0.08 * (height - framing.height));
    return {framing.x, height / 2 - below, height * ratio, height};
}

void turn(Camera& camera, double yaw, double pitch)
{
    camera.right = Vec3{1, 0, 0}.turned(yaw);
    camera.up = Vec3{0, std::cos(pitch), std::sin(pitch)}.turned(yaw);
    camera.forward = Vec3{0, std::sin(pitch), -std::cos(pitch)}.turned(yaw);
}

Camera fixedCamera(const ShowSettings& settings, QSize size)
{
    // From a little above the ground, so that what is farther off stands higher in the picture.
    constexpr double leastTilt = 0.7;
    const Framing& framing = settings.framing;
    const CameraMove& move = settings.camera.fixed;
    const Framing picture = pictureOf(settings, settings.aspect == Aspect::Free
                                                    ? static_cast<double>(size.width()) / size.height()
                                                    : ratioOf(settings.aspect));
    const double fit = std::min(size.width() / picture.width, size.height() / picture.height);
    const QPointF middle = QRectF({}, size).center();

    Camera camera{
        .size = size, .distance = 3 * std::max(framing.width, framing.height), .scale = fit * move.zoom};
    const double height =
        (holdsGround(framing) ? 0 : framing.y) + camera.distance * std::tan(radians(move.tilt + leastTilt));
    // The zoom keeps the ground in its place, and so on a photo's horizon.
    const double groundY =
        middle.y() + picture.y * (holdsGround(framing) ? fit : camera.scale) + move.y * camera.scale;
    camera.eye = Vec3{framing.x} + Vec3{0, height, camera.distance}.turned(radians(move.orbit));
    turn(camera, radians(move.orbit), 0);
    camera.focal = camera.scale * camera.distance;
    camera.centre = {middle.x() - move.x * camera.scale, groundY - height * camera.scale};
    camera.outline = {0, 0, picture.width * fit, picture.height * fit};
    camera.outline.moveCenter(middle);
    return camera;
}

/// Independent of the pose's target, which only sets the viewing direction.
double distanceOfFireworks(const Framing& framing, Vec3 eye)
{
    const Vec3 middle{std::clamp(eye.x, framing.x - 0.25 * framing.width, framing.x + 0.25 * framing.width),
                      std::clamp(eye.y, framing.y - 0.3 * framing.height, framing.y + 0.3 * framing.height),
                      0};
    return std::hypot((eye - middle).length(), 0.25 * std::max(framing.width, framing.height));
}

Camera posedCamera(const Framing& framing, QSize size, const QRectF& outline, const Pose& pose)
{
    Camera camera{.size = size,
                  .eye = pose.eye,
                  .distance = distanceOfFireworks(framing, pose.eye),
                  .outline = outline};
    const Bearing bearing = Bearing::of(pose);
    turn(camera, bearing.yaw, bearing.pitch);
    camera.focal = outline.height() / 2 / std::tan(radians(pose.fov) / 2);
    camera.centre = outline.center() + QPointF(0, pose.shift * outline.height());
    camera.scale = camera.focal / camera.distance;
    return camera;
}

} // namespace

QRectF outlineIn(QSize size, Aspect aspect, const Viewpoint& viewpoint)
{
    const QRectF whole({}, size);
    if (!viewpoint.isWindow || aspect == Aspect::Free)
        return whole;
    QRectF outline({}, QSizeF(ratioOf(aspect), 1).scaled(size, Qt::KeepAspectRatio));
    outline.moveCenter(whole.center());
    return outline;
}

Camera Camera::of(const ShowSettings& settings, QSize size, const Viewpoint& viewpoint,
                  const std::optional<Pose>& pose)
{
    const std::optional<Pose>& chosen = viewpoint.pose ? viewpoint.pose : pose;
    Camera camera =
        chosen ? posedCamera(settings.framing, size, outlineIn(size, settings.aspect, viewpoint), *chosen)
               : fixedCamera(settings, size);
    camera.scale *= viewpoint.zoom;
    camera.focal *= viewpoint.zoom;
    const QPointF middle = QRectF({}, size).center();
    const auto magnified = [&](QPointF point) {
        return middle + (point - middle) * viewpoint.zoom +
               QPointF(-viewpoint.pan.x(), viewpoint.pan.y()) * camera.scale;
    };
    camera.centre = magnified(camera.centre);
    camera.outline = {magnified(camera.outline.topLeft()), magnified(camera.outline.bottomRight())};
    return camera;
}

Camera Camera::lowered(const Framing& framing) const
{
    const double metres = holdsGround(framing) ? 0 : framing.y;
    Camera low = *this;
    low.eye.y -= metres;
    low.centre.ry() += metres * scale;
    return low;
}

QPointF Camera::project(Vec3 place) const
{
    const Vec3 seen = homogeneous(place - eye);
    return QPointF(seen.x, seen.y) / std::max(seen.z, nearest());
}

Vec3 Camera::rayAt(QPointF pixel) const
{
    return forward + right * ((pixel.x() - centre.x()) / focal) + up * ((centre.y() - pixel.y()) / focal);
}

double Camera::rowAt(double elevation) const
{
    constexpr double steepest = radians(89.9);
    return centre.y() -
           focal * std::tan(std::clamp(elevation - std::atan2(forward.y, up.y), -steepest, steepest));
}

double Camera::elevationAt(double row) const
{
    return std::atan2(forward.y, up.y) + std::atan((centre.y() - row) / focal);
}

Vec3 Camera::placeAt(QPointF pixel, Vec3 through) const
{
    // A ray that misses the plane, or meets it far away, is cut short.
    constexpr double farthest = 20;
    double Vec3::* const across = looksFromTheSide() ? &Vec3::x : &Vec3::z;
    const Vec3 ray = rayAt(pixel);
    const double depth = (through - eye).*across / ray.*across;
    Vec3 place = eye + ray * (depth > 0 ? std::min(depth, farthest * distance) : distance);
    place.*across = through.*across;
    return place;
}

Pose Camera::poseFor(const QRectF& area) const
{
    const double x = area.center().x();
    const Vec3 top = rayAt({x, area.top()}).unit();
    const Vec3 bottom = rayAt({x, area.bottom()}).unit();
    return {eye, eye + (top + bottom).unit() * distance,
            std::clamp(degrees(std::acos(top.dot(bottom))), fieldsOfView.min, fieldsOfView.max)};
}

} // namespace kamuro
