#include "widgets/canvas/look_tool.h"

#include "core/render/camera/easing.h"
#include "core/render/camera/ready_views.h"
#include "widgets/canvas/guides.h"
#include <QGuiApplication>

namespace kamuro {
namespace {

constexpr double orbitRadiansInPixel = 0.005;
constexpr double steepestLook = radians(88);
/// Nearer than this many metres, moving forward moves the target too.
constexpr double nearestTarget = 40;
constexpr double farthestTarget = 20'000;

bool isHeld(Qt::KeyboardModifier modifier)
{
    return QGuiApplication::keyboardModifiers().testFlag(modifier);
}

Bearing turnedBy(Bearing bearing, QPointF angles)
{
    return {bearing.yaw + angles.x(), std::clamp(bearing.pitch + angles.y(), -steepestLook, steepestLook),
            bearing.distance};
}

} // namespace

Pose orbited(Pose pose, QPointF pixels)
{
    pose.eye = pose.target - turnedBy(Bearing::of(pose), pixels * -orbitRadiansInPixel).way();
    pose.eye.y = std::max(pose.eye.y, eyeLevel);
    return pose;
}

void LookTool::paint(QPainter& painter, std::optional<QPointF> /*pointer*/) const
{
    paintPictureOutline(painter, camera());
    paintPositions(painter, camera(), m_document.show());
    paintHint(painter, QRect({}, camera().size),
              tr("Drag orbits, Shift+drag moves, Ctrl+drag turns. The wheel flies, Ctrl+wheel zooms"));
}

void LookTool::look(Pose pose)
{
    pose.eye.y = std::max(pose.eye.y, eyeLevel);
    m_view.setViewpoint({.pose = pose});
}

bool LookTool::grab(QPointF point)
{
    m_last = point;
    m_turnsHead = isHeld(Qt::ControlModifier);
    if (isHeld(Qt::ShiftModifier))
        return false;
    look(m_shown());
    return true;
}

void LookTool::drag(QPointF point)
{
    const QPointF by = point - std::exchange(m_last, point);
    Pose pose = m_shown();
    // Turning the head drags the picture along with the pointer.
    if (m_turnsHead)
        pose.target = pose.eye + turnedBy(Bearing::of(pose), by / camera().focal).way();
    look(m_turnsHead ? pose : orbited(pose, by));
}

bool LookTool::pan(QPointF pixels)
{
    Pose pose = m_shown();
    Vec3 way = (camera().up * pixels.y() - camera().right * pixels.x()) *
               (Bearing::of(pose).distance / camera().focal);
    way.y = std::max(way.y, eyeLevel - pose.eye.y);
    pose.eye += way;
    pose.target += way;
    look(pose);
    return true;
}

bool LookTool::zoom(double factor)
{
    Pose pose = m_shown();
    if (isHeld(Qt::ControlModifier)) {
        pose.fov = std::clamp(pose.fov / std::sqrt(factor), fieldsOfView.min, fieldsOfView.max);
    } else {
        const Bearing bearing = Bearing::of(pose);
        const Vec3 ahead = bearing.way().unit();
        const double left = std::min(bearing.distance / factor, farthestTarget);
        pose.eye = pose.target - ahead * left;
        pose.target = pose.eye + ahead * std::max(left, nearestTarget);
    }
    look(pose);
    return true;
}

} // namespace kamuro
