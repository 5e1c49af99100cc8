#pragma once

#include "core/document/document.h"
#include "core/document/gesture.h"
#include "widgets/canvas/canvas_tool.h"

#include <QCoreApplication>

namespace kamuro {

/// Lines the fixed camera up with a photo: a drag orbits, the other buttons move it, and the wheel zooms.
class CameraTool : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(kamuro::CameraTool)

public:
    explicit CameraTool(Document& document)
        : m_document(document), m_wheel(document, std::chrono::milliseconds(700))
    {
    }

    void paint(QPainter& painter, std::optional<QPointF> pointer) const override;

    bool grab(QPointF point) override;
    void drag(QPointF point) override;
    bool pan(QPointF pixels) override;
    bool zoom(double factor) override;

private:
    void move(const std::function<void(CameraMove&)>& change);

    Document& m_document;
    QPointF m_last;
    KeyGesture m_wheel;
};

} // namespace kamuro
