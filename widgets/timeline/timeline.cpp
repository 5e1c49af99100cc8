#include "widgets/timeline/timeline.h"

#include "core/base/limits.h"
#include "core/document/cue_commands.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/pattern_drag.h"
#include "widgets/controls/preset_drag.h"
#include "widgets/controls/theme.h"
#include "widgets/timeline/timeline_painter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace kamuro {

Timeline::Timeline(Selection& selection, PresetEditor& presetEditor, Playback& playback)
    : m_selection(selection), m_presetEditor(presetEditor), m_playback(playback),
      m_drags(selection, playback, m_layout), m_gesture(selection.document(), this)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAcceptDrops(true);
    setFont(theme::scaled(font(), 0.9));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&selection, &Selection::changed, this, &Timeline::refresh);
    connect(&selection.document(), &Document::changed, this, &Timeline::refresh);
    connect(&playback, &Playback::moved, this, &Timeline::followPlayhead);
    connect(&m_gesture, &Drag::interrupted, this, [this] { endDrag(false); });
    refresh();
}

QSize Timeline::sizeHint() const
{
    return {600, 196};
}

TimelineHit Timeline::hitAt(QPointF point) const
{
    return kamuro::hitAt(point, m_selection, m_layout, fontMetrics());
}

void Timeline::setCountingBars(bool counting)
{
    m_layout.countsBars = counting;
    refresh();
}

void Timeline::setRecordings(const Recordings& recordings)
{
    m_recordings = recordings;
    refresh();
}

void Timeline::setFolding(Folding::Mode mode)
{
    m_folding = {mode, {}};
    refresh();
}

void Timeline::setLargeWaveform(bool large)
{
    m_layout.chosenMusicHeight = large ? std::optional(m_layout.size.height() / 2) : std::nullopt;
    refresh();
}

void Timeline::toggleGroup(const Track& track)
{
    if (m_folding.mode != Folding::Mode::OneTrack && !m_folding.opened.remove(track.name))
        m_folding.opened.insert(track.name);
    refresh();
}

void Timeline::refresh()
{
    m_layout.size = viewport()->size();
    // The tracks are not rearranged during a drag, even if it empties the Origin track.
    if (!m_drag)
        m_layout.arrange(m_selection.working(), m_folding);
    updateScrollBars();
}

void Timeline::updateScrollBars()
{
    const QSize room = m_layout.size - QSize(TimelineLayout::namesWidth, m_layout.tracksTop());
    const double seconds = std::min(
        limits::showSeconds, std::max(m_selection.working().schedule().duration(), m_playback.time()) + 30);
    horizontalScrollBar()->setRange(
        0, std::max(m_layout.scroll.x(), qRound(seconds * m_layout.pixelsPerSecond) - room.width() / 2));
    horizontalScrollBar()->setPageStep(room.width());
    horizontalScrollBar()->setSingleStep(30);
    verticalScrollBar()->setRange(0, m_layout.tracksHeight() - room.height());
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setSingleStep(12);
    scrollContentsBy(0, 0);
}

void Timeline::zoomBy(double factor, std::optional<double> x)
{
    const double anchor =
        x.value_or(std::clamp<double>(m_layout.xOf(m_playback.time()), 0, viewport()->width()));
    const double time = m_layout.timeAt(anchor);
    m_fitted = false;
    m_layout.pixelsPerSecond = std::clamp(m_layout.pixelsPerSecond * factor, 0.04, 600.0);
    updateScrollBars();
    horizontalScrollBar()->setValue(m_layout.scroll.x() + qRound(m_layout.xOf(time) - anchor));
}

void Timeline::zoomToFit()
{
    const double room =
        std::max(100, viewport()->width() - TimelineLayout::namesWidth - 2 * TimelineLayout::leadIn);
    zoomBy(room / std::max(20.0, m_selection.working().schedule().duration()) / m_layout.pixelsPerSecond);
    horizontalScrollBar()->setValue(0);
    m_fitted = true;
}

void Timeline::scrollTo(double time)
{
    updateScrollBars();
    horizontalScrollBar()->setValue(qRound(time * m_layout.pixelsPerSecond));
}

void Timeline::followPlayhead()
{
    const double x = m_layout.xOf(m_playback.time());
    if (!m_drag && (m_following || !m_playback.playing()) &&
        (x < TimelineLayout::namesWidth || x > viewport()->width())) {
        const Range visible = m_layout.visibleTimes();
        scrollTo(m_playback.time() - (visible.max - visible.min) * (!m_playback.playing()   ? 0.5
                                                                    : m_playback.rate() < 0 ? 0.9
                                                                                            : 0));
    }
    for (const double strip : {m_playheadX, x})
        viewport()->update(qRound(strip) - 7, 0, 15, viewport()->height());
}

bool Timeline::viewportEvent(QEvent* event)
{
    if (const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr) {
        const QString tip = tipFor(hitAt(help->pos()), m_selection.working().show());
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainTip(tip), this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    if (m_still.isNull() || m_still.devicePixelRatio() != devicePixelRatioF()) {
        m_still = QPixmap(m_layout.size * devicePixelRatioF());
        m_still.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_still);
        painter.setFont(font());
        paintTimeline(painter, m_layout, m_selection, m_recordings);
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_still);
    painter.setPen(theme::accent);
    painter.setBrush(theme::faded(theme::accent, 0.15));
    if (m_drags.selectionBox)
        painter.drawRect(*m_drags.selectionBox);
    if (m_dropAt)
        painter.drawRect(*m_dropAt);
    if (m_drags.snapLine && (m_drag || m_dropAt))
        painter.fillRect(qRound(m_layout.xOf(*m_drags.snapLine)), 0, 1, m_layout.size.height(), theme::text);
    if (m_drag && m_drags.snapLine && !m_drags.caption.isEmpty())
        paintDragCaption(painter, m_layout, *m_drags.snapLine, m_drags.caption);
    m_playheadX = m_layout.xOf(m_playback.time());
    paintPlayhead(painter, m_layout.size, m_playheadX);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
    const bool widthChanged = m_width != width();
    m_width = width();
    if (widthChanged && m_fitted && !m_drag && m_layout.scroll.x() == 0)
        zoomToFit();
}

void Timeline::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_layout.scroll = {horizontalScrollBar()->value(), verticalScrollBar()->value()};
    m_still = {};
    viewport()->update();
    emit viewChanged();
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
    const int key = event->key();
    const QList<Cue> chosen = m_selection.selectedCues();
    if (key == Qt::Key_Escape && m_selection.working().openedBlock() != nullptr) {
        m_selection.closeBlock();
    } else if (key == Qt::Key_Escape) {
        m_selection.selectRange({});
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const double step =
            (key == Qt::Key_Left ? -1 : 1) * (event->modifiers().testFlag(Qt::ShiftModifier)     ? 1
                                              : event->modifiers().testFlag(Qt::ControlModifier) ? 0.01
                                                                                                 : 0.1);
        if (chosen.isEmpty())
            m_playback.seek(m_playback.time() + step);
        else
            nudgeCues(m_selection, shifted(chosen, step));
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !chosen.isEmpty()) {
        nudgeCues(m_selection, m_drags.inOtherTracks(chosen, key == Qt::Key_Up ? -1 : 1));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    const Qt::KeyboardModifiers held = event->modifiers();
    const TimelineHit hit = hitAt(point);
    if (const auto* clip = std::get_if<hit::MusicClip>(&hit); !m_drag && clip != nullptr && clip->song)
        m_selection.chooseSong(clip->song);
    if (m_drag || event->button() != Qt::LeftButton) {
        if (const auto* scheduled = std::get_if<ScheduledCue>(&hit);
            !m_drag && scheduled != nullptr && !m_selection.cues().contains(scheduled->cue))
            m_selection.selectCues({scheduled->cue});
        if (const auto* key = std::get_if<CameraKey>(&hit); !m_drag && key != nullptr)
            m_selection.selectCameraKey(key->id);
        return;
    }
    if (const auto* track = std::get_if<Track>(&hit);
        track != nullptr && track->kind != Track::Kind::Position) {
        toggleGroup(*track);
        return;
    }
    const auto onRuler = [&] {
        return held.testFlag(Qt::ShiftModifier) ? m_drags.range(m_drags.landing(m_layout.timeAt(point.x())))
                                                : m_drags.scrub(point);
    };
    m_pressedAt = point;
    m_moved = false;
    m_drags.snapLine.reset();
    m_drag = std::visit(
        Visitor{[&](hit::Ruler) { return onRuler(); },
                [&](hit::RulerUnit) {
                    emit unitClicked();
                    return TimelineDrag{};
                },
                [&](hit::RangeEdge edge) { return m_drags.range(edge.otherEdge); },
                [&](hit::ShowEnd) { return m_drags.showEnd(); },
                [&](hit::MusicLowerEdge) {
                    return TimelineDrag{[this](QPointF to, Qt::KeyboardModifiers) {
                        m_layout.chosenMusicHeight = qRound(to.y()) - TimelineLayout::rulerHeight;
                        m_layout.arrange(m_selection.working(), m_folding);
                        updateScrollBars();
                    }};
                },
                [&](hit::MusicName) {
                    if (const Song* song = m_selection.song())
                        m_selection.chooseSong(song->id);
                    return TimelineDrag{};
                },
                [&](const CameraKey& key) { return m_drags.cameraKey(key, point); },
                [&](hit::CameraTrack) {
                    return point.x() < TimelineLayout::namesWidth ? TimelineDrag{} : onRuler();
                },
                [&](hit::BlockTrack) {
                    const bool wasOpen = m_selection.working().openedBlock() != nullptr;
                    m_selection.closeBlock();
                    return wasOpen || point.x() < TimelineLayout::namesWidth ? TimelineDrag{} : onRuler();
                },
                [&](const Title& title) {
                    m_selection.selectTitle(title.id);
                    return m_drags.title(title, point);
                },
                [&](const Marker& marker) {
                    m_selection.selectMarker(marker.id);
                    return held.testFlag(Qt::ControlModifier) ? m_drags.section(marker, point)
                                                              : m_drags.marker(marker, point);
                },
                // Moving the music takes every cue off its beat, so it needs Ctrl, to prevent accidents.
                [&](hit::MusicClip clip) {
                    return clip.song && (clip.edge != TimelineDrags::Edge::Whole ||
                                         held.testFlag(Qt::ControlModifier))
                               ? m_drags.song(*m_selection.song(), clip.edge, point)
                               : onRuler();
                },
                [&](const ScheduledCue& scheduled) { return m_drags.cues(scheduled.cue, point, held); },
                [&](hit::Space) { return m_drags.box(point, held); },
                [&](const Track& track) {
                    m_selection.selectCues(cuesWhere(m_selection.working().show(), [&](const Cue& cue) {
                        return !cue.isBlock() && cue.shot()->position == track.middle();
                    }));
                    emit positionPicked(track.middle());
                    return TimelineDrag{};
                },
                [](const auto&) { return TimelineDrag{}; }},
        hit);
    m_gesture.begin();
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (!m_drag) {
        const auto cursorFor = Visitor{
            [](hit::RangeEdge) { return Qt::SizeHorCursor; }, [](hit::ShowEnd) { return Qt::SizeHorCursor; },
            [](hit::MusicLowerEdge) { return Qt::SizeVerCursor; },
            [](hit::MusicClip clip) {
                return clip.edge != TimelineDrags::Edge::Whole ? Qt::SizeHorCursor : Qt::ArrowCursor;
            },
            [](const auto&) { return Qt::ArrowCursor; }};
        viewport()->setCursor(point.y() <= m_layout.tracksTop() ? std::visit(cursorFor, hitAt(point))
                                                                : Qt::ArrowCursor);
        return;
    }
    m_moved = m_moved || (point - m_pressedAt).manhattanLength() > 3;
    if (!m_moved || m_pressedAt.x() < TimelineLayout::namesWidth)
        return;
    const QPointF beyond =
        point -
        QPointF(std::clamp<double>(point.x(), TimelineLayout::namesWidth, m_layout.size.width()),
                std::max<double>(m_layout.tracksTop(), std::min<double>(point.y(), m_layout.size.height())));
    horizontalScrollBar()->setValue(m_layout.scroll.x() + qRound(beyond.x() / 4));
    if (m_pressedAt.y() >= m_layout.tracksTop())
        verticalScrollBar()->setValue(m_layout.scroll.y() + qRound(beyond.y() / 4));
    m_gesture.edit([&, move = m_drag->move] { move(point, event->modifiers()); });
    viewport()->update();
}

void Timeline::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_drag)
        return;
    m_gesture.commit();
    endDrag(!m_moved);
}

void Timeline::endDrag(bool wasClick)
{
    const TimelineDrag drag = *m_drag;
    m_drag.reset();
    drag.finish(!wasClick);
    m_drags.selectionBox.reset();
    m_drags.caption.clear();
    refresh();
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    const TimelineHit hit = hitAt(event->position());
    const auto* track = std::get_if<Track>(&hit);
    if (event->button() != Qt::LeftButton || std::holds_alternative<hit::Ruler>(hit) ||
        std::holds_alternative<hit::RulerUnit>(hit) ||
        (track != nullptr && track->kind != Track::Kind::Position)) {
        mousePressEvent(event);
    } else if (std::holds_alternative<hit::Space>(hit)) {
        placeCueUnder(event->position());
    } else if (!std::holds_alternative<hit::BlockTrack>(hit)) {
        if (const auto* scheduled = std::get_if<ScheduledCue>(&hit)) {
            m_playback.seek(scheduled->time + 0.6 * scheduled->extent.burn);
            if (m_selection.working().schedule().blocks().contains(scheduled->cue))
                m_selection.openBlock(scheduled->cue);
        }
        emit opened(hit);
    }
}

void Timeline::placeCueUnder(QPointF point)
{
    placeCue(m_selection, *m_presetEditor.preset(), m_layout.tracks[m_layout.trackAt(point.y())].middle(),
             m_drags.landing(m_layout.timeAt(point.x())));
}

void Timeline::dragEnterEvent(QDragEnterEvent* event)
{
    const PresetRef preset = PresetDrag::presetOf(event->mimeData());
    event->setAccepted(preset != nullptr || PatternDrag::patternOf(event->mimeData()) != nullptr);
    if (preset)
        m_presetEditor.choosePreset(preset);
}

void Timeline::dragMoveEvent(QDragMoveEvent* event)
{
    const double time = m_drags.landing(m_layout.timeAt(event->position().x()));
    const QRect track = m_layout.rectOf(m_layout.trackAt(event->position().y()));
    m_dropAt = QRectF(m_layout.xOf(time), track.top() + 2,
                      extentOf(*m_presetEditor.preset()).burn * m_layout.pixelsPerSecond, track.height() - 5);
    if (const ShelvedPattern* shelved = PatternDrag::patternOf(event->mimeData())) {
        const double beats = std::max(1.0, std::ranges::max(shelved->pattern().cues, {}, &Cue::time).time());
        m_dropAt->setCoords(
            m_dropAt->left(), m_layout.blocksTop(),
            m_layout.xOf(m_selection.working().schedule().beats().after(time, beats, TimeUnit::Beats)),
            m_layout.size.height() - 2);
    }
    viewport()->update();
    event->accept();
}

void Timeline::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_dropAt.reset();
    viewport()->update();
}

void Timeline::dropEvent(QDropEvent* event)
{
    m_dropAt.reset();
    if (const ShelvedPattern* shelved = PatternDrag::patternOf(event->mimeData()))
        placeBlock(m_selection, shelved->source, shelved->id,
                   m_drags.landing(m_layout.timeAt(event->position().x())));
    else
        placeCueUnder(event->position());
    setFocus();
    event->accept();
}

} // namespace kamuro
