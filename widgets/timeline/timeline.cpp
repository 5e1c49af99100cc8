#include "widgets/timeline/timeline.h"

#include "core/model/limits.h"
#include "widgets/presets/preset_drag.h"
#include "widgets/theme.h"
#include "widgets/timeline/timeline_painter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace kamuro {
namespace {

double toHundredths(double seconds)
{
    return std::round(seconds * 100) / 100;
}

} // namespace

Timeline::Timeline(Workbench& bench, Playback& playback) : m_bench(bench), m_playback(playback)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAcceptDrops(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&bench, &Workbench::changed, this, &Timeline::refresh);
    connect(&playback, &Playback::moved, this, &Timeline::followPlayhead);
    refresh();
}

QSize Timeline::sizeHint() const
{
    return {600, TimelineLayout::rulerHeight + 5 * TimelineLayout::trackHeight + 12};
}

void Timeline::refresh()
{
    // The tracks hold still under a drag, even when it empties the track of the origin.
    if (m_drag != Drag::MoveCues)
        m_layout.setTracks(m_bench.show());
    m_overloads = schedule().overloads();
    updateScrollBars();
}

void Timeline::updateScrollBars()
{
    const QSize room = viewport()->size() - QSize(TimelineLayout::namesWidth, TimelineLayout::rulerHeight);
    const double seconds =
        std::min(limits::showSeconds, std::max(schedule().duration(), m_playback.time()) + 30);
    horizontalScrollBar()->setRange(
        0, std::max(m_layout.scroll.x(), qRound(seconds * m_layout.pixelsPerSecond) - room.width() / 2));
    horizontalScrollBar()->setPageStep(room.width());
    horizontalScrollBar()->setSingleStep(30);
    verticalScrollBar()->setRange(0, static_cast<int>(m_layout.tracks.size()) * TimelineLayout::trackHeight -
                                         room.height());
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setSingleStep(TimelineLayout::trackHeight / 2);
    scrollContentsBy(0, 0);
}

void Timeline::zoomBy(double factor, std::optional<double> x)
{
    const double anchor =
        x.value_or(std::clamp<double>(m_layout.xOf(m_playback.time()), 0, viewport()->width()));
    const double time = m_layout.timeAt(anchor);
    m_layout.pixelsPerSecond = std::clamp(m_layout.pixelsPerSecond * factor, 0.04, 600.0);
    updateScrollBars();
    horizontalScrollBar()->setValue(m_layout.scroll.x() + qRound(m_layout.xOf(time) - anchor));
}

void Timeline::zoomToFit()
{
    const double room =
        std::max(100, viewport()->width() - TimelineLayout::namesWidth - 2 * TimelineLayout::leadIn);
    zoomBy(room / std::max(20.0, schedule().duration()) / m_layout.pixelsPerSecond);
    horizontalScrollBar()->setValue(0);
}

void Timeline::followPlayhead()
{
    const double x = m_layout.xOf(m_playback.time());
    if (m_drag == Drag::None && (x < TimelineLayout::namesWidth || x > viewport()->width())) {
        updateScrollBars();
        horizontalScrollBar()->setValue(qRound(m_playback.time() * m_layout.pixelsPerSecond));
    }
    for (const double strip : {m_playheadX, x})
        viewport()->update(qRound(strip) - 7, 0, 15, viewport()->height());
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    const QSize size = viewport()->size();
    if (m_still.isNull() || m_still.devicePixelRatio() != devicePixelRatioF()) {
        m_still = QPixmap(size * devicePixelRatioF());
        m_still.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_still);
        painter.setFont(theme::scaled(font(), 0.9));
        paintTimeline(painter, size, m_layout, schedule(), m_bench.cues(), m_overloads);
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_still);
    painter.setPen(theme::accent);
    painter.setBrush(theme::faded(theme::accent, 0.15));
    if (m_drag == Drag::Box)
        painter.drawRect(QRectF(m_dragFrom, m_dragTo));
    if (m_drag == Drag::Drop) {
        painter.drawRect(QRectF(m_dragTo.x(), m_layout.topOf(m_layout.trackAt(m_dragTo.y())) + 3,
                                extentOf(*m_bench.preset()).burn * m_layout.pixelsPerSecond,
                                TimelineLayout::trackHeight - 7));
    }
    m_playheadX = m_layout.xOf(m_playback.time());
    paintPlayhead(painter, size, m_playheadX);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/)
{
    updateScrollBars();
}

void Timeline::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    const QPoint scroll(horizontalScrollBar()->value(), verticalScrollBar()->value());
    m_dragFrom -= scroll - std::exchange(m_layout.scroll, scroll);
    m_still = {};
    viewport()->update();
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.25, turn.y() / 120.0), event->position().x());
    else if (verticalScrollBar()->maximum() == 0 || event->modifiers().testFlag(Qt::ShiftModifier))
        horizontalScrollBar()->setValue(m_layout.scroll.x() - (turn.x() + turn.y()) / 2);
    else
        QAbstractScrollArea::wheelEvent(event);
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        m_bench.selectCues({});
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const double step = (event->key() == Qt::Key_Left ? -1 : 1) *
                            (event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 0.1);
        if (m_bench.cues().isEmpty())
            m_playback.seek(m_playback.time() + step);
        else
            m_bench.document().apply(
                tr("Move cues"),
                withCues(m_bench.show(), shifted(cuesIn(m_bench.show(), m_bench.cues()), step)));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (m_drag != Drag::None || point.x() < TimelineLayout::namesWidth)
        return;
    const bool left = event->button() == Qt::LeftButton;
    m_dragFrom = m_dragTo = point;
    m_selectedBefore =
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) ? m_bench.cues() : CueSet();
    if (point.y() < TimelineLayout::rulerHeight) {
        if (!left)
            return;
        m_drag = Drag::Scrub;
        m_resumeAfterScrub = m_playback.playing();
        m_playback.setPlaying(false);
        mouseMoveEvent(event);
    } else if (const Shot* shot = m_layout.shotAt(schedule(), point)) {
        m_pressed = shot->cue;
        m_drag = left ? Drag::PressedCue : Drag::None;
        if (!m_bench.cues().contains(m_pressed))
            m_bench.selectCues(m_selectedBefore + CueSet{m_pressed});
    } else if (left) {
        m_drag = Drag::PressedSpace;
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    m_dragTo = event->position();
    if ((m_dragTo - m_dragFrom).manhattanLength() > 4) {
        if (m_drag == Drag::PressedCue)
            startMoving(event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
        else if (m_drag == Drag::PressedSpace)
            m_drag = Drag::Box;
    }
    if (m_drag == Drag::None)
        return;
    const double beyond =
        m_dragTo.x() - std::clamp<double>(m_dragTo.x(), TimelineLayout::namesWidth, viewport()->width());
    horizontalScrollBar()->setValue(m_layout.scroll.x() + qRound(beyond / 4));
    if (m_drag == Drag::Scrub)
        m_playback.seek(toHundredths(m_layout.timeAt(m_dragTo.x())));
    else if (m_drag == Drag::MoveCues)
        moveCues(m_dragTo);
    else if (m_drag == Drag::Box)
        selectBox();
}

void Timeline::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Drag ended = std::exchange(m_drag, Drag::None);
    if (ended == Drag::Scrub) {
        m_playback.setPlaying(m_resumeAfterScrub && m_playback.time() < m_playback.range().max);
    } else if (ended == Drag::MoveCues) {
        m_bench.document().endGesture();
    } else if (ended == Drag::PressedCue) {
        const CueSet pressed{m_pressed};
        m_bench.selectCues(m_selectedBefore.contains(m_pressed) ? m_selectedBefore - pressed
                                                                : m_selectedBefore + pressed);
    } else if (ended == Drag::PressedSpace) {
        m_bench.selectCues(m_selectedBefore);
        m_playback.seek(toHundredths(m_layout.timeAt(m_dragFrom.x())));
    }
    refresh();
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (event->button() != Qt::LeftButton || point.y() < TimelineLayout::rulerHeight ||
        point.x() < TimelineLayout::namesWidth) {
        mousePressEvent(event);
    } else if (const Shot* shot = m_layout.shotAt(schedule(), point)) {
        m_playback.seek(shot->time + 0.6 * shot->extent.burn);
        emit cueOpened();
    } else {
        placeCue(point);
    }
}

void Timeline::startMoving(bool copy)
{
    m_drag = Drag::MoveCues;
    m_moving = cuesIn(m_bench.show(), m_bench.cues());
    if (copy)
        m_moving = copiesOf(m_moving);
    m_moveLabel = copy ? tr("Copy cues") : tr("Move cues");
    m_bench.document().beginGesture();
}

void Timeline::moveCues(QPointF point)
{
    int tracks = m_layout.trackAt(point.y()) - m_layout.trackAt(m_dragFrom.y());
    for (const Cue& cue : std::as_const(m_moving)) {
        const int track = m_layout.trackOf.value(cue.position);
        tracks = std::clamp(tracks, -track, static_cast<int>(m_layout.tracks.size()) - 1 - track);
    }
    QList<Cue> moved =
        shifted(m_moving, toHundredths((point.x() - m_dragFrom.x()) / m_layout.pixelsPerSecond));
    for (Cue& cue : moved)
        cue.position = m_layout.tracks[m_layout.trackOf.value(cue.position) + tracks].position;
    if (m_bench.document().apply(m_moveLabel, withCues(m_bench.show(), moved)))
        m_bench.selectCues(idsOf(moved));
}

void Timeline::selectBox()
{
    const QRectF box = QRectF(m_dragFrom, m_dragTo).normalized().adjusted(0, 0, 1, 1);
    CueSet cues = m_selectedBefore;
    for (const Shot* shot : schedule().during(m_layout.timeAt(box.left()), m_layout.timeAt(box.right()))) {
        if (const QRectF bar = m_layout.barOf(*shot);
            box.intersects({bar.left() - 5, bar.top(), 10, bar.height()}))
            cues.insert(shot->cue);
    }
    m_bench.selectCues(cues);
}

void Timeline::placeCue(QPointF point)
{
    m_bench.placeCue(m_layout.tracks[m_layout.trackAt(point.y())].position,
                     toHundredths(m_layout.timeAt(point.x())));
}

void Timeline::dragEnterEvent(QDragEnterEvent* event)
{
    const PresetRef preset = PresetDrag::presetOf(event->mimeData());
    event->setAccepted(preset != nullptr);
    if (preset)
        m_bench.choosePreset(preset);
}

void Timeline::dragMoveEvent(QDragMoveEvent* event)
{
    m_drag = Drag::Drop;
    m_dragTo = event->position();
    viewport()->update();
    event->accept();
}

void Timeline::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_drag = Drag::None;
    viewport()->update();
}

void Timeline::dropEvent(QDropEvent* event)
{
    m_drag = Drag::None;
    placeCue(event->position());
    setFocus();
    event->accept();
}

} // namespace kamuro
