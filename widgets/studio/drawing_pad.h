#pragma once

#include "widgets/controls/drag.h"
#include "widgets/studio/shape_plot.h"

namespace kamuro {

/// A polar grid of radius 1 to draw on.
class DrawingPad : public ShapePlot {
    Q_OBJECT

public:
    enum class Pen : std::uint8_t { Freehand, Points, Eraser };

    explicit DrawingPad(Document& document);

    const form::Drawing& drawing() const { return m_drawing; }
    /// Strokes without a colour of their own are shown in `layerColor`.
    void setDrawing(const form::Drawing& drawing, Rgb layerColor);
    void setPen(Pen pen);
    /// The colour of the next strokes, and of the one whose points are being edited.
    void setInk(Rgb ink);

signals:
    void changed();
    /// A stroke was cancelled, so drawing() still has changes that the layer does not.
    void interrupted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Hit {
        qsizetype stroke = -1;
        std::size_t point = 0; ///< For a line, the point at its far end.
    };

    Hit pointNear(Vec3 place) const;
    Hit lineNear(Vec3 place) const;
    Vec3 snapped(Vec3 place, Qt::KeyboardModifiers modifiers) const;
    void pressPoints(Vec3 place, const QMouseEvent& event);
    void removePoint(Hit hit);
    void erase(Vec3 place);
    void finishStroke();
    void redraw();
    double reach() const { return 8 / pixelsPerUnit(); }

    form::Drawing m_drawing;
    Rgb m_layerColor;
    std::optional<Rgb> m_ink;
    Pen m_pen = Pen::Freehand;
    qsizetype m_current = -1; ///< The stroke whose points were touched last.
    bool m_extending = false; ///< A click on empty grid adds a point to it.
    Hit m_held;
    Drag m_drag;
};

} // namespace kamuro
