#include "widgets/timeline/timeline_painter.h"

#include "core/base/tr.h"
#include "core/text/shown_name.h"
#include "widgets/controls/theme.h"
#include "widgets/timeline/block_bars.h"
#include "widgets/timeline/cue_painter.h"
#include "widgets/timeline/music_painter.h"
#include "widgets/timeline/ruler_painter.h"

#include <QPainter>

namespace kamuro {
namespace {

constexpr int namesWidth = TimelineLayout::namesWidth;
constexpr int rulerHeight = TimelineLayout::rulerHeight;
constexpr int timesHeight = TimelineLayout::timesHeight;
constexpr QColor cameraColor{0x8f, 0xb4, 0xff};
constexpr QColor markerColor{0x7f, 0xd6, 0xb0};

QRectF bandOf(const TimelineLayout& layout, Range seconds, double top)
{
    const auto x = [&](double time) {
        return std::clamp<double>(layout.xOf(time), -10, layout.size.width() + 10);
    };
    return {QPointF(x(seconds.min), top), QPointF(x(seconds.max), layout.size.height())};
}

void paintMarkers(QPainter& painter, const TimelineLayout& layout, QList<Marker> markers, double showEnd)
{
    std::ranges::stable_sort(markers, {}, &Marker::time);
    for (qsizetype index = 0; index < markers.size(); ++index) {
        const Marker& marker = markers[index];
        if (layout.xOf(marker.time) > layout.size.width() ||
            (index + 1 < markers.size() && layout.xOf(markers[index + 1].time) < -100))
            continue;
        QRectF flag = flagOf(marker, layout, painter.fontMetrics());
        if (index + 1 < markers.size())
            flag.setRight(std::clamp(layout.xOf(markers[index + 1].time) - 2, flag.left() + 1, flag.right()));
        painter.fillRect(QRectF(flag.left(), flag.top(), 1, layout.size.height()),
                         theme::faded(markerColor, 0.55));
        if (marker.startsSection()) {
            // The band of a section is as tall as it is intense.
            const double height =
                marker.role == SectionRole::Blackout ? 1 : 2 + marker.intensity * (flag.height() - 2);
            const double end = std::min<double>(
                layout.size.width(), layout.xOf(std::min(showEnd, sectionOf(marker, markers).max)));
            painter.fillRect(
                QRectF(flag.left(), flag.bottom() - height, std::max(0.0, end - flag.left()), height),
                theme::faded(marker.colors.value(0, Rgb{0x9aa1b2}).color(), 0.4));
        }
        painter.fillRect(flag, markerColor);
        painter.setPen(theme::well);
        painter.drawText(flag, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(shownName(marker.name), Qt::ElideRight,
                                                          qRound(flag.width()) - 4));
    }
}

void paintRangeAndEnd(QPainter& painter, const TimelineLayout& layout, const Selection& selection)
{
    if (const std::optional<Range> range = selection.range()) {
        const QRectF band = bandOf(layout, *range, timesHeight);
        painter.fillRect(band, theme::faded(theme::accent, 0.07));
        painter.fillRect(QRectF(band.left(), timesHeight, band.width(), rulerHeight - timesHeight),
                         theme::faded(theme::accent, 0.25));
        for (const double x : {band.left(), band.right() - 3})
            painter.fillRect(QRectF(x, timesHeight, 3, rulerHeight - timesHeight), theme::accent);
    }
    if (const double end = selection.working().schedule().duration(); end > 0) {
        const QRectF after = bandOf(layout, {end, HUGE_VAL}, rulerHeight);
        const double x = after.left();
        const QColor color =
            selection.working().show().settings.end > 0 ? theme::text : theme::faded(theme::quiet, 0.7);
        painter.fillRect(after, theme::faded(Qt::black, 0.4));
        painter.fillRect(QRectF(x, timesHeight, 1, layout.size.height()), theme::faded(color, 0.5));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF{{{x + 1, timesHeight}, {x + 1, rulerHeight}, {x - 8, rulerHeight}}});
    }
}

/// A line joins the keys that the camera moves between.
void paintCameraTrack(QPainter& painter, const TimelineLayout& layout, const Selection& selection)
{
    const QRect track(namesWidth, layout.cameraTop(), layout.size.width() - namesWidth,
                      layout.cameraHeight - 1);
    painter.fillRect(track, theme::faded(cameraColor, 0.09));
    if (selection.working().show().settings.cameraMode() == CameraMode::Director) {
        painter.setPen(theme::faded(cameraColor, 0.85));
        painter.drawText(track.adjusted(TimelineLayout::leadIn, 0, 0, 0), Qt::AlignVCenter,
                         Tr::tr("The director films the show. Double-click to turn that into keys"));
        return;
    }
    const double y = track.center().y() + 0.5;
    const CameraKey* selected = selection.cameraKey();
    std::optional<double> before;
    for (const CameraKey& key : selection.working().show().settings.camera.keys) {
        const double x = std::clamp<double>(layout.xOf(key.time), 0, layout.size.width() + 10);
        // Keys that would run into each other are thinned out.
        if (before && x - *before < (key.cut ? 1 : 9) && &key != selected)
            continue;
        if (before && !key.cut)
            painter.fillRect(QRectF(*before, y - 0.75, x - *before, 1.5), theme::faded(cameraColor, 0.5));
        painter.setPen(Qt::NoPen);
        painter.setBrush(&key == selected ? theme::accent : cameraColor);
        painter.drawPolygon(key.cut ? QPolygonF{{{x - 2, y - 6}, {x + 6, y}, {x - 2, y + 6}}}
                                    : QPolygonF{{{x - 5, y}, {x, y - 5}, {x + 5, y}, {x, y + 5}}});
        before = x;
    }
}

void paintTitles(QPainter& painter, const TimelineLayout& layout, const Selection& selection)
{
    constexpr QColor titleColor{0xd8, 0xc8, 0xf0};
    for (const Title& title : selection.working().show().titles) {
        const QRectF bar = layout.rectOf(title);
        const bool isSelected = selection.title() != nullptr && selection.title()->id == title.id;
        painter.fillRect(bar, isSelected ? theme::accent : titleColor);
        painter.setPen(theme::well);
        if (title.layout != TitleLayout::Corner)
            painter.drawText(
                bar.adjusted(3, 0, -2, 0), Qt::AlignVCenter,
                painter.fontMetrics().elidedText(title.text, Qt::ElideRight, qRound(bar.width()) - 5));
    }
}

/// The cues of muted sets are not shown, so their names are.
void paintMutedSets(QPainter& painter, const QRect& tracks, const QList<NamedSet>& sets)
{
    QStringList muted;
    for (const NamedSet& set : sets) {
        if (!firesSet(sets, set.name))
            muted.append(set.name);
    }
    if (!firesSet(sets, {}))
        muted.append(Tr::tr("all cues in no set"));
    if (muted.isEmpty())
        return;
    const QString text = painter.fontMetrics().elidedText(
        u' ' + Tr::tr("Muted: %1").arg(muted.join(u", ")) + u' ', Qt::ElideRight, tracks.width() / 2);
    const QRect label =
        painter.boundingRect(tracks.adjusted(0, 0, -4, -2), Qt::AlignBottom | Qt::AlignRight, text);
    painter.fillRect(label, theme::panel);
    painter.setPen(theme::accent);
    painter.drawText(label, Qt::AlignCenter, text);
}

void paintNames(QPainter& painter, const TimelineLayout& layout)
{
    const auto write = [&](const QRect& area, const QString& text) {
        painter.drawText(area, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    };
    painter.fillRect(0, 0, namesWidth, layout.size.height(), theme::panel);
    painter.setPen(theme::quiet);
    const auto nameRow = [&](int top, int height, const char* icon, const QString& name) {
        if (height == 0)
            return;
        theme::icon(icon).paint(&painter, {6, top, 15, height});
        write({24, top, namesWidth - 26, height}, name);
    };
    nameRow(0, rulerHeight, "down", layout.countsBars ? Tr::tr("Bars") : Tr::tr("Seconds"));
    nameRow(rulerHeight, layout.musicHeight, "music", Tr::tr("Music"));
    nameRow(layout.cameraTop(), layout.cameraHeight, "camera", Tr::tr("Camera"));
    nameRow(layout.titlesTop(), layout.titlesHeight, "text", Tr::tr("Titles"));
    nameRow(layout.blocksTop(), layout.blocksHeight, "pattern", Tr::tr("Patterns"));
    painter.setClipRect(0, layout.tracksTop(), layout.size.width(), layout.size.height());
    for (int index = layout.trackAt(layout.tracksTop()); index <= layout.trackAt(layout.size.height());
         ++index) {
        const Track& track = layout.tracks[index];
        const QRect area = layout.rectOf(index);
        const bool isGroup = track.kind != Track::Kind::Position;
        if (track.kind == Track::Kind::Heading)
            painter.fillRect(area, theme::panel);
        if (isGroup)
            theme::icon(track.kind == Track::Kind::Folded ? "more" : "down")
                .paint(&painter, {3, area.top(), 13, area.height()});
        painter.setPen(isGroup ? theme::text : theme::quiet);
        write({isGroup ? 18 : 10, area.top(), namesWidth - (isGroup ? 36 : 14), area.height()}, track.name);
        painter.setPen(theme::quiet);
        if (isGroup)
            painter.drawText(QRect(0, area.top(), namesWidth - 5, area.height()),
                             Qt::AlignVCenter | Qt::AlignRight, QString::number(track.positions.size()));
        painter.fillRect(0, area.bottom(), area.width(), 1, theme::faded(theme::line, 0.7));
    }
}

} // namespace

QRectF flagOf(const Marker& marker, const TimelineLayout& layout, const QFontMetrics& metrics)
{
    return {std::round(layout.xOf(marker.time)), timesHeight,
            std::min(metrics.horizontalAdvance(shownName(marker.name)), 110) + 8.0,
            rulerHeight - timesHeight - 1};
}

void paintTimeline(QPainter& painter, const TimelineLayout& layout, const Selection& selection,
                   const Recordings& recordings)
{
    const Show& show = selection.working().show();
    const QRect tracks(QPoint(namesWidth, layout.tracksTop()),
                       QPoint(layout.size.width(), layout.size.height()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, layout.size), theme::well);
    paintRuler(painter, layout, selection.working().schedule());
    if (show.music.isSet())
        paintMusic(painter, layout, show.music, recordings, selection.song()->id);
    if (layout.cameraHeight > 0)
        paintCameraTrack(painter, layout, selection);
    paintTitles(painter, layout, selection);
    painter.setClipRect(tracks);
    paintCues(painter, layout, cueBarsOf(selection.working().schedule(), layout), selection.cues());
    painter.setClipping(false);
    if (layout.blocksHeight > 0)
        paintBlocks(painter, layout, selection);
    QRegion overloaded;
    for (const Range& overload : selection.working().schedule().overloads(layout.visibleTimes()))
        overloaded += bandOf(layout, overload, 0).toAlignedRect();
    for (const QRect& stretch : overloaded) {
        painter.fillRect(stretch, theme::faded(theme::danger, 0.25));
        const QString warning = u' ' + Tr::tr("Too many stars at once") + u' ';
        const QRect label = painter.boundingRect(stretch, Qt::AlignBottom, warning);
        painter.fillRect(label, theme::well);
        painter.setPen(theme::danger);
        painter.drawText(label, warning);
    }
    paintRangeAndEnd(painter, layout, selection);
    paintMarkers(painter, layout, show.markers, selection.working().schedule().duration());
    paintMutedSets(painter, tracks, show.sets);
    if (show.cues.isEmpty()) {
        painter.setPen(theme::quiet);
        painter.drawText(tracks, Qt::AlignCenter,
                         show.music.isSet()
                             ? Tr::tr("Compose a first draft, or play and tap cues in with the keys 1 to 9")
                             : Tr::tr("Drop in a song, or drag a preset here to add a cue"));
    }
    paintNames(painter, layout);
}

void paintDragCaption(QPainter& painter, const TimelineLayout& layout, double time, const QString& text)
{
    QRect label({}, painter.fontMetrics().size(0, text) + QSize(12, 4));
    label.moveTo(std::min(qRound(layout.xOf(time)) + 4, layout.size.width() - label.width()),
                 rulerHeight + 2);
    painter.fillRect(label, theme::text);
    painter.setPen(theme::well);
    painter.drawText(label, Qt::AlignCenter, text);
}

void paintPlayhead(QPainter& painter, QSize size, double x)
{
    if (x < namesWidth)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::accent, 1.5));
    painter.drawLine(QPointF(x, 8), QPointF(x, size.height()));
    painter.setBrush(theme::accent);
    painter.drawPolygon(QPolygonF{{{x - 4, 2}, {x + 4, 2}, {x + 4, 8}, {x, 13}, {x - 4, 8}}});
}

} // namespace kamuro
