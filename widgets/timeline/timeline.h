#pragma once

#include "core/sound/recording.h"
#include "widgets/timeline/timeline_hit.h"

#include "core/document/preset_editor.h"
#include "widgets/controls/drag.h"
#include <QAbstractScrollArea>

namespace kamuro {

/// The timeline widget: the ruler, the music and a track for each position, edited with mouse and keys.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    Timeline(Selection& selection, PresetEditor& presetEditor, Playback& playback);

    const TimelineLayout& places() const { return m_layout; }
    TimelineHit hitAt(QPointF point) const;
    void setRecordings(const Recordings& recordings);
    void setCountingBars(bool counting);
    void setFolding(Folding::Mode mode);

    void setLargeWaveform(bool large);
    void setFollowing(bool following) { m_following = following; }
    /// Keeps the time at `x` in its place; without one, the playhead's.
    void zoomBy(double factor, std::optional<double> x = {});
    void zoomToFit();
    /// Puts this time at the left edge.
    void scrollTo(double time);
    QSize sizeHint() const override;

signals:
    /// Something was double-clicked that has a panel or a name to edit.
    void opened(const kamuro::TimelineHit& hit);
    /// The name of a position's track was clicked.
    void positionPicked(kamuro::PositionId position);
    /// The label of the ruler's unit was clicked.
    void unitClicked();
    /// Another stretch of time is in view.
    void viewChanged();

protected:
    bool viewportEvent(QEvent* event) override;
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
    void refresh();
    void updateScrollBars();
    void followPlayhead();
    void toggleGroup(const Track& track);
    void placeCueUnder(QPointF point);
    void endDrag(bool wasClick);

    Selection& m_selection;
    PresetEditor& m_presetEditor;
    Playback& m_playback;
    Recordings m_recordings;
    TimelineLayout m_layout;
    Folding m_folding;
    bool m_following = true;
    bool m_fitted = false; ///< The whole show is kept in view until someone zooms.
    int m_width = 0;
    QPixmap m_still; ///< All but the playhead; null when it must be painted again.
    double m_playheadX = 0;

    TimelineDrags m_drags;
    std::optional<TimelineDrag> m_drag;
    Drag m_gesture;
    QPointF m_pressedAt;
    bool m_moved = false;
    std::optional<QRectF> m_dropAt; ///< Where the dragged preset or pattern would be dropped.
};

} // namespace kamuro
