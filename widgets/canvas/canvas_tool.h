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

    /// `pointer` is given while it hovers over the canvas.
    virtual void paint(QPainter& painter, const Camera& camera, std::optional<QPointF> pointer) const = 0;
    virtual Qt::CursorShape cursorAt(const Camera& /*camera*/, QPointF /*point*/) const
    {
        return Qt::OpenHandCursor;
    }

    /// Gives true if there is something to drag here; otherwise a drag pans.
    virtual bool grab(const Camera& /*camera*/, QPointF /*point*/) { return false; }
    virtual void drag(const Camera& /*camera*/, QPointF /*point*/) {}
    /// The drag has ended with a release of the button, and was not cancelled.
    virtual void release() {}
    /// The drag is over, however it ended.
    virtual void endDrag() {}
    virtual void click(const Camera& /*camera*/, QPointF /*point*/) {}
    /// These return true if the tool has handled the input, so that the view must not pan or zoom.
    virtual bool rightClick(const Camera& /*camera*/, QPointF /*point*/) { return false; }
    virtual bool doubleClick() { return false; }
    virtual bool pan(const Camera& /*camera*/, QPointF /*pixels*/) { return false; }
    virtual bool zoom(const Camera& /*camera*/, double /*factor*/) { return false; }
    /// What a drag with the left button does away from the handles.
    enum class FreeDrag : std::uint8_t { Pans, Orbits, Selects };
    virtual FreeDrag freeDrag() const { return FreeDrag::Pans; }
    /// A box has been drawn. With `adds`, the selection is kept.
    virtual void select(const Camera& /*camera*/, const QRectF& /*box*/, bool /*adds*/) {}
    /// A preset has been dropped here, and is the current one by now.
    virtual void drop(const Camera& /*camera*/, QPointF /*point*/) {}
};

} // namespace kamuro
