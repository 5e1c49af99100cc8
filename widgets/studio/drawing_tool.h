#pragma once

#include "widgets/canvas/canvas_tool.h"
#include "widgets/canvas/sky_plane.h"

#include <QObject>

namespace kamuro {

/// Draws strokes on the sky, on a polar grid of radius 1.
class DrawingTool : public QObject, public CanvasTool {
    Q_OBJECT

public:
    enum class Pen : std::uint8_t { Freehand, Points, Eraser };

    using QObject::QObject;

    const form::Drawing& drawing() const { return m_drawing; }
    /// Strokes without a colour of their own are shown in `layerColor`. Both do nothing during a stroke.
    void setDrawing(const form::Drawing& drawing, Rgb layerColor);
    void setGrid(const SkyPlane& grid);
    const SkyPlane& grid() const { return m_grid; }
    void setPen(Pen pen);
    /// The colour of the next strokes, and of the one whose points are being edited.
    void setInk(Rgb ink);

    void paint(QPainter& painter, std::optional<QPointF> pointer) const override;
    Qt::CursorShape cursorAt(QPointF /*point*/) const override { return Qt::CrossCursor; }
    bool grab(QPointF point) override;
    void drag(QPointF point) override;
    void release() override;
    void endDrag() override;
    bool rightClick(QPointF point) override;
    bool doubleClick() override;

signals:
    void changed();
    /// A stroke was cancelled, so drawing() still has changes that the layer does not.
    void interrupted();

private:
    struct Hit {
        qsizetype stroke = -1;
        std::size_t point = 0; ///< For a line, the point at its far end.
    };

    /// Also sets the reach for that camera.
    Vec3 placeAt(QPointF point);
    Hit pointNear(Vec3 place) const;
    Hit lineNear(Vec3 place) const;
    Vec3 snapped(Vec3 place) const;
    void pressPoints(Vec3 place);
    void removePoint(Hit hit);
    void erase(Vec3 place);
    void finishStroke();

    form::Drawing m_drawing;
    SkyPlane m_grid;
    double m_reach = 0; ///< How near the pointer must be to a point, in units of the grid.
    Rgb m_layerColor;
    std::optional<Rgb> m_ink;
    Pen m_pen = Pen::Freehand;
    qsizetype m_current = -1; ///< The stroke whose points were touched last.
    bool m_extending = false; ///< A click on empty grid adds a point to it.
    Hit m_held;
    bool m_isPressed = false;
};

} // namespace kamuro
