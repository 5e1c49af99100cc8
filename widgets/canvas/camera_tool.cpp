#include "widgets/canvas/camera_tool.h"

#include "widgets/canvas/guides.h"

#include <QGuiApplication>

#include <algorithm>

namespace kamuro {

void CameraTool::paint(QPainter& painter, std::optional<QPointF> /*pointer*/) const
{
    paintPictureOutline(painter, camera());
    paintPositions(painter, camera(), m_document.show());
    paintHint(painter, QRect({}, camera().size),
              tr("Drag to orbit, Shift+drag to move the camera, wheel to zoom"));
}

bool CameraTool::grab(QPointF point)
{
    m_last = point;
    return !QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
}

void CameraTool::drag(QPointF point)
{
    const QPointF by = point - std::exchange(m_last, point);
    move([by](CameraMove& own) {
        own.orbit -= 0.2 * by.x();
        own.tilt += 0.05 * by.y();
    });
}

bool CameraTool::pan(QPointF pixels)
{
    move([by = pixels / camera().scale](CameraMove& own) {
        own.x -= by.x();
        own.y += by.y();
    });
    return true;
}

bool CameraTool::zoom(double factor)
{
    m_wheel.edit([&] { move([factor](CameraMove& own) { own.zoom *= std::sqrt(factor); }); });
    return true;
}

void CameraTool::move(const std::function<void(CameraMove&)>& change)
{
    Show next = m_document.show();
    CameraMove& fixed = next.settings.camera.fixed;
    change(fixed);
    const auto within = [](double value, Range range) {
        return std::clamp(std::round(value * 1000) / 1000, range.min, range.max);
    };
    fixed = {within(fixed.orbit, orbits), within(fixed.tilt, tilts), within(fixed.zoom, zooms),
             within(fixed.x, cameraShifts), within(fixed.y, cameraShifts)};
    m_document.apply(tr("Move the camera"), next);
}

} // namespace kamuro
