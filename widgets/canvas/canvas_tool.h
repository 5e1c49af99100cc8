#pragma once

#include "core/render/camera.h"

class QPainter;

namespace kamuro {

/// What the pointer does on the canvas in one of its views. Points are in the canvas's coordinates.
class CanvasTool {
public:
    CanvasTool() = default;
    virtual ~CanvasTool() = default;
    Q_DISABLE_COPY_MOVE(CanvasTool)

    /// `pointer` is given while it hovers over the canvas.
    virtual void paint(QPainter& painter, const Camera& camera, std::optional<QPointF> pointer) const = 0;
    virtual Qt::CursorShape cursorAt(const Camera& camera, QPointF point) const = 0;

    /// Gives true if there is something to drag here; otherwise a drag pans.
    virtual bool grab(const Camera& /*camera*/, QPointF /*point*/) { return false; }
    virtual void drag(const Camera& /*camera*/, QPointF /*point*/) {}
    virtual void release() {}
    virtual void click(const Camera& /*camera*/, QPointF /*point*/) {}
    virtual void drop(const Camera& camera, QPointF point, const PresetRef& preset) = 0;
};

} // namespace kamuro
