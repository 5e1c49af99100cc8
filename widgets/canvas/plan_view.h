#pragma once

#include "widgets/canvas/plan_painter.h"
#include "widgets/canvas/sky_view.h"
#include "widgets/controls/drag.h"

namespace kamuro {

/// The site from above, where positions and structures are selected and dragged.
class PlanView : public QWidget {
    Q_OBJECT

public:
    /// It shows where the camera of `sky` stands.
    PlanView(SiteSelection& site, const SkyView& sky);

    const PlanLayout& places() const { return m_layout; }
    /// Shows the whole site, and goes on doing so until someone zooms or pans.
    void fit();

signals:
    /// Something was double-clicked, to be edited.
    void opened();
    void deleteWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Press : std::uint8_t { None, Pan, Box, Move, MoveView };

    void follow();
    const Position* positionAt(QPointF point) const;
    const Structure* structureAt(QPointF point) const;
    /// The index of the named view there, or −1.
    qsizetype viewAt(QPointF point) const;
    void paintViews(QPainter& painter) const;
    Press select(QPointF point, bool adds);
    /// Moves the selection by `way` from its place in `from`.
    void moveSelection(const Show& from, Vec3 way);
    void selectBox();

    SiteSelection& m_site;
    const SkyView& m_sky;
    PlanLayout m_layout;
    bool m_fits = true;
    Drag m_drag;
    KeyGesture m_nudges;
    Press m_press = Press::None;
    qsizetype m_view = -1; ///< The one that is dragged.
    bool m_moved = false;
    QPointF m_from;
    QPointF m_to;
    ShowRef m_before;
    QSet<PositionId> m_wasSelected; ///< Before the press.
    // The selection that a box selection adds to.
    QSet<PositionId> m_kept;
    QSet<StructureId> m_keptStructures;
};

} // namespace kamuro
