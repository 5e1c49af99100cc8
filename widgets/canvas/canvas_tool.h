#pragma once

#include "core/render/camera/camera.h"

class QPainter;

namespace kamuro {

/// What the pointer does on the canvas in one of its views. Points are in the canvas's coordinates.
class CanvasTool {
public:
    CanvasTool() = default;
    virtual ~CanvasTool() = default;
    Q_DISABLE_COPY_MOVE(CanvasTool)

    /// The canvas calls this before anything else, each time.
    void setCamera(const Camera& camera) { m_camera = camera; }

    /// `pointer` is given while it hovers over the canvas.
    virtual void paint(QPainter& painter, std::optional<QPointF> pointer) const = 0;
    virtual Qt::CursorShape cursorAt(QPointF /*point*/) const { return Qt::OpenHandCursor; }

    /// Gives true if there is something to drag here; otherwise a drag pans.
    virtual bool grab(QPointF /*point*/) { return false; }
    virtual void drag(QPointF /*point*/) {}
    /// The drag has ended with a release of the button, and was not cancelled.
    virtual void release() {}
    /// The drag is over, however it ended.
    virtual void endDrag() {}
    virtual void click(QPointF /*point*/) {}
    /// These return true if the tool has handled the input, so that the view must not pan or zoom.
    virtual bool rightClick(QPointF /*point*/) { return false; }
    virtual bool doubleClick() { return false; }
    virtual bool pan(QPointF /*pixels*/) { return false; }
    virtual bool zoom(double /*factor*/) { return false; }
    /// What a drag with the left button does away from the handles.
    enum class FreeDrag : std::uint8_t { Pans, Orbits, Selects };
    virtual FreeDrag freeDrag() const { return FreeDrag::Pans; }
    /// A box has been drawn. With `adds`, the selection is kept.
    virtual void select(const QRectF& /*box*/, bool /*adds*/) {}
    /// A preset has been dropped here, and is the current one by now.
    virtual void drop(QPointF /*point*/) {}

protected:
    const Camera& camera() const { return m_camera; }

private:
    Camera m_camera;
};

} // namespace kamuro
