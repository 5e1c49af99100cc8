#pragma once

#include "core/edit/workbench.h"
#include "widgets/playback.h"
#include "widgets/timeline/timeline_layout.h"

#include <QAbstractScrollArea>

namespace kamuro {

/// The cues of the show in time: scrub on the ruler; select, drag and drop on the tracks.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    Timeline(Workbench& bench, Playback& playback);

    const TimelineLayout& places() const { return m_layout; }
    /// Keeps the time at `x` in its place; without one, the playhead's.
    void zoomBy(double factor, std::optional<double> x = {});
    void zoomToFit();
    QSize sizeHint() const override;

signals:
    /// A cue was double-clicked.
    void cueOpened();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Scrub, PressedCue, MoveCues, PressedSpace, Box, Drop };

    void refresh();
    void updateScrollBars();
    void followPlayhead();
    void startMoving(bool copy);
    void moveCues(QPointF point);
    void selectBox();
    void placeCue(QPointF point);
    const Schedule& schedule() const { return m_bench.document().schedule(); }

    Workbench& m_bench;
    Playback& m_playback;
    TimelineLayout m_layout;
    std::vector<Range> m_overloads;
    QPixmap m_still; ///< All but the playhead; null when it must be painted again.
    double m_playheadX = 0;

    Drag m_drag = Drag::None;
    QPointF m_dragFrom;
    QPointF m_dragTo;
    CueId m_pressed;
    CueSet m_selectedBefore;
    QList<Cue> m_moving; ///< As they were when the drag began.
    QString m_moveLabel;
    bool m_resumeAfterScrub = false;
};

} // namespace kamuro
