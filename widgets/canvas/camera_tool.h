#pragma once

#include "core/document/workbench.h"
#include "widgets/canvas/canvas_tool.h"

#include <QCoreApplication>

namespace kamuro {

/// Lines the fixed camera up with a photo: a drag orbits, the other buttons move it, and the wheel zooms.
class CameraTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(kamuro::CameraTool)

public:
    explicit CameraTool(Workbench& bench)
        : m_bench(bench), m_wheel(bench.document(), std::chrono::milliseconds(700))
    {
    }

    void paint(QPainter& painter, const Camera& camera, std::optional<QPointF> pointer) const override;
    Qt::CursorShape cursorAt(const Camera& /*camera*/, QPointF /*point*/) const override
    {
        return Qt::OpenHandCursor;
    }
    bool grab(const Camera& camera, QPointF point) override;
    void drag(const Camera& camera, QPointF point) override;
    bool pan(const Camera& camera, QPointF pixels) override;
    bool zoom(double factor) override;
    void drop(const Camera& /*camera*/, QPointF /*point*/, const PresetRef& preset) override
    {
        m_bench.choosePreset(preset);
    }

private:
    void move(const std::function<void(CameraMove&)>& change);

    Workbench& m_bench;
    QPointF m_last;
    KeyGesture m_wheel;
};

} // namespace kamuro
