#include "widgets/timeline/timeline_painter.h"

#include "core/model/tr.h"
#include "widgets/ruler_step.h"
#include "widgets/theme.h"
#include "widgets/timeline/time_text.h"

#include <QPainter>

namespace kamuro {
namespace {

constexpr int namesWidth = TimelineLayout::namesWidth;
constexpr int rulerHeight = TimelineLayout::rulerHeight;

void paintRuler(QPainter& painter, QSize size, const TimelineLayout& layout)
{
    const double least = 64 / layout.pixelsPerSecond;
    const double step = least > 30   ? 60 * rulerStep(std::max(1.0, least / 60))
                        : least > 10 ? 30
                                     : rulerStep(least);
    painter.fillRect(0, 0, size.width(), rulerHeight, theme::panel);
    for (int tick = std::max(0, static_cast<int>(layout.timeAt(0) / step * 5));
         layout.xOf(tick * step / 5) < size.width(); ++tick) {
        const int x = qRound(layout.xOf(tick * step / 5));
        const bool major = tick % 5 == 0;
        painter.fillRect(x, rulerHeight - (major ? 9 : 4), 1, major ? 9 : 4, theme::faded(theme::quiet, 0.5));
        if (major) {
            painter.fillRect(x, rulerHeight, 1, size.height(), theme::faded(theme::line, 0.6));
            painter.setPen(theme::quiet);
            painter.drawText(QRect(x + 4, 0, 80, rulerHeight - 4), Qt::AlignVCenter,
                             timeText(tick * step / 5, step < 1 ? 1 : 0));
        }
    }
}

void paintLift(QPainter& painter, const TimelineLayout& layout, const Shot& shot)
{
    const QRectF bar = layout.barOf(shot);
    const double start = layout.xOf(shot.start());
    painter.fillRect(QRectF(start, bar.bottom() - 1, bar.left() - start, 1),
                     theme::faded(signatureColor(*shot.preset).color(), 0.4));
}

/// `free` is where the next cue of the track covers this one.
void paintCue(QPainter& painter, const QRectF& bar, const Shot& shot, bool selected, double free)
{
    const QColor color = signatureColor(*shot.preset).color();
    QLinearGradient burn(bar.topLeft(), bar.topRight());
    burn.setColorAt(0, color.darker(selected ? 170 : 240));
    burn.setColorAt(1, theme::faded(color.darker(240), selected ? 0.8 : 0.35));
    painter.setPen(selected ? QPen(theme::text, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(burn);
    painter.drawRoundedRect(bar, 3, 3);
    painter.setPen(QPen(theme::well, 1));
    painter.setBrush(selected ? QColor(Qt::white) : color.lighter(115));
    const QPointF at(bar.left(), bar.center().y());
    painter.drawPolygon(
        QPolygonF{{at + QPointF(-6, 0), at + QPointF(0, -6), at + QPointF(6, 0), at + QPointF(0, 6)}});

    const QRectF label(QPointF(std::max(bar.left() + 9, namesWidth + 4.0), bar.top()),
                       QPointF(std::min(bar.right(), free - 6), bar.bottom()));
    if (label.width() > 24) {
        painter.setPen(theme::text);
        painter.drawText(
            label, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(shot.preset->name, Qt::ElideRight, qRound(label.width())));
    }
}

void paintCues(QPainter& painter, QSize size, const TimelineLayout& layout, const Schedule& schedule,
               const CueSet& selection)
{
    std::vector<const Shot*> shots = schedule.during(layout.timeAt(namesWidth), layout.timeAt(size.width()));
    std::erase_if(shots, [&](const Shot* shot) {
        return !layout.barOf(*shot).intersects({-1e9, 0, 2e9, size.height() + 0.0});
    });
    std::vector<double> free(shots.size());
    std::vector<double> nextInTrack(layout.tracks.size(), HUGE_VAL);
    for (std::size_t index = shots.size(); index-- > 0;) {
        free[index] = std::exchange(nextInTrack[layout.trackOf.value(shots[index]->position)],
                                    layout.xOf(shots[index]->time));
        paintLift(painter, layout, *shots[index]);
    }
    for (std::size_t index = 0; index < shots.size(); ++index)
        paintCue(painter, layout.barOf(*shots[index]), *shots[index], selection.contains(shots[index]->cue),
                 free[index]);
}

void paintNames(QPainter& painter, QSize size, const TimelineLayout& layout)
{
    painter.fillRect(0, 0, namesWidth, size.height(), theme::panel);
    painter.setClipRect(0, rulerHeight, size.width(), size.height());
    painter.setPen(theme::quiet);
    for (int track = layout.trackAt(0); track <= layout.trackAt(size.height()); ++track) {
        const QRect row(10, layout.topOf(track), namesWidth - 14, TimelineLayout::trackHeight);
        painter.drawText(
            row, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(layout.tracks[track].name, Qt::ElideRight, row.width()));
        painter.fillRect(0, row.bottom(), size.width(), 1, theme::faded(theme::line, 0.7));
    }
}

} // namespace

void paintTimeline(QPainter& painter, QSize size, const TimelineLayout& layout, const Schedule& schedule,
                   const CueSet& selection, const std::vector<Range>& overloads)
{
    const QRectF tracks(namesWidth, rulerHeight, size.width() - namesWidth, size.height() - rulerHeight);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(tracks, theme::well);
    paintRuler(painter, size, layout);
    painter.setClipRect(tracks);
    paintCues(painter, size, layout, schedule, selection);
    painter.setClipping(false);
    for (const Range& overload : overloads) {
        const QRectF stretch(QPointF(layout.xOf(overload.min), 0),
                             QPointF(layout.xOf(overload.max), size.height()));
        painter.fillRect(stretch, theme::faded(theme::danger, 0.25));
        painter.setPen(theme::danger);
        painter.drawText(stretch, Qt::AlignBottom | Qt::TextDontClip, Tr::tr("Too many stars at once"));
    }
    if (schedule.shots().empty()) {
        painter.setPen(theme::quiet);
        painter.drawText(tracks, Qt::AlignCenter,
                         Tr::tr("Drag a preset here, or double-click, to add a cue"));
    }
    paintNames(painter, size, layout);
}

void paintPlayhead(QPainter& painter, QSize size, double x)
{
    if (x < namesWidth)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::accent, 1.5));
    painter.drawLine(QPointF(x, rulerHeight), QPointF(x, size.height()));
    painter.setBrush(theme::accent);
    painter.drawPolygon(QPolygonF{{{x - 4, rulerHeight - 10.0},
                                   {x + 4, rulerHeight - 10.0},
                                   {x + 4, rulerHeight - 5.0},
                                   {x, rulerHeight - 1.0},
                                   {x - 4, rulerHeight - 5.0}}});
}

} // namespace kamuro
