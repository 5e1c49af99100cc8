#include "widgets/canvas/camera_tool.h"

#include "widgets/canvas/guides.h"

#include <QGuiApplication>

#include <algorithm>

namespace kamuro {

void CameraTool::paint(QPainter& painter, const Camera& camera, std::optional<QPointF> /*pointer*/) const
{
    paintPictureOutline(painter, camera);
    paintPositions(painter, camera, m_document.show());
    paintHint(painter, QRect({}, camera.size),
              tr("Drag to orbit, Shift+drag to move the camera, wheel to zoom"));
}

bool CameraTool::grab(const Camera& /*camera*/, QPointF point)
{
    m_last = point;
    return !QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
}

void CameraTool::drag(const Camera& /*camera*/, QPointF point)
{
    const QPointF by = point - std::exchange(m_last, point);
    move([by](CameraMove& camera) {
        camera.orbit -= 0.2 * by.x();
        camera.tilt += 0.05 * by.y();
    });
}

bool CameraTool::pan(const Camera& camera, QPointF pixels)
{
    move([by = pixels / camera.scale](CameraMove& own) {
        own.x -= by.x();
        own.y += by.y();
    });
    return true;
}

bool CameraTool::zoom(const Camera& /*camera*/, double factor)
{
    m_wheel.edit([&] { move([factor](CameraMove& camera) { camera.zoom *= std::sqrt(factor); }); });
    return true;
}

void CameraTool::move(const std::function<void(CameraMove&)>& change)
{
    Show next = m_document.show();
    CameraMove& camera = next.settings.camera.fixed;
    change(camera);
    const auto within = [](double value, Range range) {
        return std::clamp(std::round(value * 1000) / 1000, range.min, range.max);
    };
    camera = {within(camera.orbit, orbits), within(camera.tilt, tilts), within(camera.zoom, zooms),
              within(camera.x, cameraShifts), within(camera.y, cameraShifts)};
    m_document.apply(tr("Move the camera"), next);
}

} // namespace kamuro
