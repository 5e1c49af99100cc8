#include "widgets/timeline/timeline_drags.h"

#include "core/base/limits.h"
#include "core/cues/marker_edits.h"
#include "core/cues/time_edits.h"
#include "widgets/timeline/cue_bars.h"
#include "widgets/timeline/snapping.h"

#include "core/cues/arranging.h"
#include "core/document/cue_commands.h"
#include "core/schedule/outward.h"
#include "core/site/camera_edits.h"
#include <algorithm>

namespace kamuro {
namespace {

double toHundredths(double seconds)
{
    return std::clamp(std::round(seconds * 100) / 100, 0.0, limits::showSeconds);
}

CueSet keptBy(Qt::KeyboardModifiers modifiers, const Selection& selection)
{
    return modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) ? selection.cues() : CueSet();
}

} // namespace

double TimelineDrags::landing(double time, Qt::KeyboardModifiers modifiers, const CueSet& moving,
                              MarkerId movingMarker)
{
    snapLine = m_selection.snapping() && !modifiers.testFlag(Qt::ShiftModifier)
                   ? snapTarget(time, m_selection, m_layout, moving, movingMarker)
                   : std::nullopt;
    return std::clamp(snapLine.value_or(toHundredths(time)), 0.0, limits::showSeconds);
}

void TimelineDrags::editShow(const QString& label, const std::function<void(Show&)>& edit)
{
    Show next = m_selection.document().show();
    edit(next);
    m_selection.document().apply(label, next);
}

TimelineDrag TimelineDrags::scrub(QPointF from)
{
    const bool resume = m_playback.playing();
    const auto move = [this](QPointF point, Qt::KeyboardModifiers) {
        m_playback.seek(toHundredths(m_layout.timeAt(point.x())));
    };
    m_playback.setPlaying(false);
    move(from, {});
    return {move, [this, resume](bool) {
                m_playback.setPlaying(resume && m_playback.time() < m_playback.range().max);
            }};
}

TimelineDrag TimelineDrags::range(double anchor)
{
    return {[this, anchor](QPointF point, Qt::KeyboardModifiers) {
        const double time = landing(m_layout.timeAt(point.x()));
        m_selection.selectRange({std::min(anchor, time), std::max(anchor, time)});
    }};
}

TimelineDrag TimelineDrags::marker(const Marker& marker, QPointF from)
{
    return {[this, marker, offset = marker.time - m_layout.timeAt(from.x())](
                QPointF point, Qt::KeyboardModifiers modifiers) {
                const double time = landing(m_layout.timeAt(point.x()) + offset, modifiers, {}, marker.id);
                m_selection.document().apply(tr("Move marker"),
                                             withMarker(m_selection.document().show(), marker.movedTo(time)));
            },
            [this, time = marker.time](bool moved) {
                if (!moved)
                    m_playback.seek(time);
            }};
}

TimelineDrag TimelineDrags::section(const Marker& marker, QPointF from)
{
    return {[this, marker, before = m_selection.document().show(),
             offset = marker.time - m_layout.timeAt(from.x())](QPointF point, Qt::KeyboardModifiers) {
        const BeatGrid& grid = m_selection.document().schedule().beats();
        const bool inBars = !m_layout.showsBeats(grid.secondsIn(TimeUnit::Beats, marker.time));
        const TimeUnit unit = inBars ? TimeUnit::Bars : TimeUnit::Beats;
        const double wanted = std::clamp(m_layout.timeAt(point.x()) + offset, 0.0, limits::showSeconds);
        const auto timeAfter = [&](int count) {
            return toMilliseconds(grid.after(marker.time, count, unit));
        };
        int steps = inBars ? grid.barAt(wanted).bar - grid.barAt(marker.time).bar
                           : qRound(grid.beatAt(wanted) - grid.beatAt(marker.time));
        steps = std::ranges::min({steps, steps - 1, steps + 1}, {}, [&](int count) {
            return timeAfter(count) < 0 ? HUGE_VAL : std::abs(timeAfter(count) - wanted);
        });
        snapLine = steps == 0 ? marker.time : timeAfter(steps);
        const int bars = grid.barAt(*snapLine).bar - grid.barAt(marker.time).bar;
        const bool isWholeBars = toMilliseconds(grid.after(marker.time, bars, TimeUnit::Bars)) == *snapLine;
        caption = (steps < 0 ? "−" : "+") + (isWholeBars ? tr("%n bar(s)", nullptr, std::abs(bars))
                                                         : tr("%n beat(s)", nullptr, std::abs(steps)));
        m_selection.document().apply(tr("Move section"), withSectionMoved(before, marker.id, *snapLine));
    }};
}

TimelineDrag TimelineDrags::cameraKey(const CameraKey& key, QPointF from)
{
    m_selection.selectCameraKey(key.id);
    return {[this, key, offset = key.time - m_layout.timeAt(from.x())](QPointF point,
                                                                       Qt::KeyboardModifiers modifiers) {
                CameraKey moved = key;
                moved.time = landing(m_layout.timeAt(point.x()) + offset, modifiers);
                constexpr double keyPixels = 6;
                const auto isInTheWay = [&](const CameraKey& other) {
                    return other.id != key.id &&
                           std::abs(m_layout.xOf(other.time) - m_layout.xOf(moved.time)) < keyPixels;
                };
                if (std::ranges::none_of(m_selection.document().show().settings.camera.keys, isInTheWay))
                    m_selection.document().apply(tr("Move camera key"),
                                                 withCameraKey(m_selection.document().show(), moved));
            },
            [this, time = key.time](bool moved) {
                if (!moved)
                    m_playback.seek(time);
            }};
}

TimelineDrag TimelineDrags::showEnd()
{
    return {[this](QPointF point, Qt::KeyboardModifiers modifiers) {
        editShow(tr("Move the end"), [&](Show& show) {
            show.settings.end = std::max(1.0, landing(m_layout.timeAt(point.x()), modifiers));
        });
    }};
}

TimelineDrag TimelineDrags::song(const Song& before, Edge edge, QPointF from)
{
    const auto move = [this, edge, before, grabbed = m_layout.timeAt(from.x())](QPointF point,
                                                                                Qt::KeyboardModifiers) {
        constexpr double shortest = 0.5;
        const double by = std::round((m_layout.timeAt(point.x()) - grabbed) * 100) / 100;
        const Range span = before.span();
        editShow(edge == Edge::Whole ? tr("Move the song") : tr("Trim the song"), [&](Show& show) {
            Song& song = *std::ranges::find(show.music.songs, before.id, &Song::id);
            if (edge == Edge::Whole) {
                song.start = toHundredths(before.start + by);
            } else if (edge == Edge::Start) {
                const double trim = std::max(std::min(by, span.max - span.min - shortest),
                                             -std::min(before.in, before.start));
                song.in = toMilliseconds(before.in + trim);
                song.start = toMilliseconds(before.start + trim);
            } else {
                const double out = std::max(before.toFile(span.max) + by, before.in + shortest);
                song.out = out < before.length ? toMilliseconds(out) : 0;
            }
        });
    };
    return {move, [this, time = m_layout.timeAt(from.x())](bool moved) {
                if (!moved)
                    m_playback.seek(toHundredths(time));
            }};
}

QList<Cue> TimelineDrags::inOtherTracks(QList<Cue> cues, int tracks) const
{
    QList<const Track*> open;
    QHash<PositionId, int> indexOf;
    for (const Track& track : m_layout.tracks) {
        if (track.kind == Track::Kind::Heading)
            continue;
        for (const PositionId position : track.positions)
            indexOf.insert(position, static_cast<int>(open.size()));
        open.append(&track);
    }
    if (tracks == 0)
        return cues;
    const Show& show = m_selection.working().show();
    CueResolver resolver(show);
    for (const Cue& cue : std::as_const(cues)) {
        for (const Shot& fired : resolver.firedBy(cue))
            tracks = std::clamp(tracks, -indexOf.value(fired.position),
                                static_cast<int>(open.size()) - 1 - indexOf.value(fired.position));
    }
    const auto movedFrom = [&](PositionId position) {
        const int own = indexOf.value(position);
        const QList<PositionId>& there = open[own + tracks]->positions;
        return there.value(open[own]->positions.indexOf(position), there.last());
    };
    const QList<Position> row = show.sortedPositions();
    const auto rankOf = [&](PositionId id) {
        return static_cast<int>(std::ranges::find(row, id, &Position::id) - row.begin());
    };
    for (Cue& cue : cues) {
        const PositionId from = resolver.firedBy(cue).first().position;
        if (const Block* block = cue.block())
            cue = shiftedAcross(resolver.router(), *block, rankOf(movedFrom(from)) - rankOf(from));
        else
            cue = firedFrom(show, *cue.shot(), movedFrom(from));
    }
    return cues;
}

TimelineDrag TimelineDrags::cues(CueId pressed, QPointF from, Qt::KeyboardModifiers modifiers)
{
    const CueSet kept = keptBy(modifiers, m_selection);
    if (!m_selection.cues().contains(pressed))
        m_selection.selectCues(kept + CueSet{pressed});
    const bool copy = modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const QList<Cue> chosen = m_selection.selectedCues();
    const QList<Cue> moving = copy ? copiesOf(chosen) : chosen;
    const auto rankAt = [this](double y) {
        return static_cast<int>(
            std::ranges::count_if(m_layout.tracks.first(m_layout.trackAt(y)),
                                  [](const Track& track) { return track.kind != Track::Kind::Heading; }));
    };
    const auto move =
        [=, this, ids = idsOf(moving), burst = m_selection.working().show().cues.find(pressed)->time(),
         grabbed = m_layout.timeAt(from.x()), rank = rankAt(from.y()),
         isInTracks = from.y() >= m_layout.tracksTop()](QPointF point, Qt::KeyboardModifiers held) {
            // A drag straight up or down keeps its time, even off the beat.
            const double by = m_layout.timeAt(point.x()) - grabbed;
            snapLine.reset();
            const double time =
                std::abs(by) * m_layout.pixelsPerSecond < 3 ? burst : landing(burst + by, held, ids);
            putCues(m_selection, copy ? tr("Copy cues") : tr("Move cues"),
                    inOtherTracks(shifted(moving, time - burst), isInTracks ? rankAt(point.y()) - rank : 0));
        };
    return {move, [this, kept, pressed](bool moved) {
                if (!moved)
                    m_selection.selectCues(kept.contains(pressed) ? kept - CueSet{pressed}
                                                                  : kept + CueSet{pressed});
            }};
}

TimelineDrag TimelineDrags::box(QPointF from, Qt::KeyboardModifiers modifiers)
{
    const CueSet kept = keptBy(modifiers, m_selection);
    const double anchor = m_layout.timeAt(from.x());
    const auto move = [this, kept, anchor, top = from.y() + m_layout.scroll.y()](QPointF point,
                                                                                 Qt::KeyboardModifiers) {
        selectionBox = QRectF(QPointF(m_layout.xOf(anchor), top - m_layout.scroll.y()), point).normalized();
        // The box may reach past what is in view, so the bars are laid out for all of it.
        TimelineLayout whole = m_layout;
        const int before = std::max(0, TimelineLayout::namesWidth - qRound(selectionBox->left()));
        whole.scroll = {m_layout.scroll.x() - before, 0};
        whole.size = {before + std::max(m_layout.size.width(), qRound(selectionBox->right())),
                      whole.tracksTop() + whole.tracksHeight()};
        const QRectF area = selectionBox->translated(m_layout.scroll - whole.scroll).adjusted(0, 0, 1, 1);
        CueSet cues = kept;
        for (const CueBar& bar : cueBarsOf(m_selection.working().schedule(), whole)) {
            if (area.intersects({bar.head.left() - 4, bar.head.top(), 8, bar.head.height()}))
                cues.insert(bar.scheduled->cue);
        }
        m_selection.selectCues(cues);
    };
    return {move, [this, kept, anchor](bool moved) {
                if (moved)
                    return;
                m_selection.selectCues(kept);
                m_playback.seek(toHundredths(anchor));
            }};
}

TimelineDrag TimelineDrags::title(const Title& title, QPointF from)
{
    return {[this, title, offset = title.time - m_layout.timeAt(from.x())](QPointF point,
                                                                           Qt::KeyboardModifiers modifiers) {
        Title moved = title;
        moved.time = landing(m_layout.timeAt(point.x()) + offset, modifiers, {}, {});
        m_selection.document().apply(tr("Move title"), withTitle(m_selection.document().show(), moved));
    }};
}

} // namespace kamuro
