#pragma once

#include "widgets/canvas/canvas_tool.h"
#include "widgets/canvas/sky_view.h"
#include "widgets/controls/drag.h"
#include <QTimer>

class QGridLayout;
class QProgressBar;

namespace kamuro {

/// The sky in the editor: it zooms and pans, has a height scale, and hands the pointer to a tool.
class Canvas : public SkyView {
    Q_OBJECT

public:
    explicit Canvas(Document& document);

    void setTool(CanvasTool* tool);
    /// Lays a widget over the sky. It keeps the pointer from the tool.
    void addOverlay(QWidget* widget, Qt::Alignment place);
    /// Keeps what is at `anchor` in its place.
    void zoomBy(double factor, QPointF anchor);

signals:
    void presetDropped(const kamuro::PresetRef& preset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Press : std::uint8_t { None, Undecided, Pan, Turn, Box, Tool };

    /// The tool, which is told of the present camera.
    CanvasTool& tool();
    Press freePress(Qt::KeyboardModifiers modifiers) const;
    void panBy(QPointF pixels);
    void turnBy(QPointF pixels);
    void endDrag();
    void followProgress();

    QGridLayout* m_overlays;
    QProgressBar* m_progress;
    QTimer m_progressWatch;
    CanvasTool* m_tool = nullptr;
    Press m_press = Press::None;
    bool m_holdsCamera = false;
    Drag m_drag;
    QPointF m_dragFrom;
    std::optional<QPointF> m_pointer;
};

} // namespace kamuro
