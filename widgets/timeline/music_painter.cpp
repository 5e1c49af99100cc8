#include "widgets/timeline/music_painter.h"

#include "core/base/tr.h"
#include "widgets/controls/theme.h"

#include <QPainter>

namespace kamuro {
namespace {

constexpr QColor waveColor{0x5f, 0xa8, 0xd8};
constexpr QColor hitColor{0xff, 0x8a, 0xa0};

void paintBeats(QPainter& painter, const TimelineLayout& layout, const Song& song, Range lead)
{
    const double period = song.rhythm.period();
    if (!layout.showsBeats(period * song.rhythm.beatsPerBar))
        return;
    const Range visible = layout.visibleTimes();
    for (const Beat& beat :
         song.beatsIn({std::max(lead.min, visible.min), std::min(lead.max, visible.max)})) {
        const bool startsBar = beat.placeInBar == 0;
        if (!startsBar && !layout.showsBeats(period))
            continue;
        const int x = qRound(layout.xOf(beat.time));
        painter.fillRect(x, layout.tracksTop(), 1, layout.size.height(),
                         theme::faded(waveColor, startsBar ? 0.2 : 0.07));
        painter.fillRect(
            x, layout.cameraTop() - (startsBar ? 7 : 4), 1, startsBar ? 7 : 4,
            theme::faded(song.rhythm.isDoubtfulAt(song.toFile(beat.time)) ? theme::accent : theme::text,
                         startsBar ? 0.85 : 0.5));
    }
}

void paintHits(QPainter& painter, const TimelineLayout& layout, const QRect& clip, const Song& song)
{
    const Times& doubts = song.rhythm.doubts;
    for (qsizetype edge = 0; edge + 1 < doubts.size(); edge += 2) {
        const QRectF stretch(QPointF(layout.xOf(song.toShow(doubts[edge])), clip.bottom() - 1),
                             QPointF(layout.xOf(song.toShow(doubts[edge + 1])), clip.bottom() + 1));
        painter.fillRect(stretch & clip, theme::accent);
    }
    for (const double hit : song.hitsIn(layout.visibleTimes())) {
        const int x = qRound(layout.xOf(hit));
        painter.fillRect(x, clip.top(), 1, clip.height(), theme::faded(hitColor, 0.45));
        painter.fillRect(x - 1, clip.top(), 3, 4, hitColor);
    }
}

void paintWave(QPainter& painter, const TimelineLayout& layout, const QRect& clip, const Song& song,
               const Crossfades& crossfades, const Recording& recording)
{
    const double middle = clip.top() + clip.height() / 2.0;
    for (int x = clip.left(); x <= clip.right(); ++x) {
        const Level level =
            recording.levelOf({song.toFile(layout.timeAt(x)), song.toFile(layout.timeAt(x + 1))});
        const double time = layout.timeAt(x + 0.5);
        // Each waveform is scaled to its peak, so that a quiet recording is not a flat line.
        const double scale =
            (clip.height() / 2.0 - 1) * song.fadeAt(time) * crossfades.levelAt(time) / recording.peak();
        for (const auto& [height, alpha] :
             {std::pair(level.peak * scale, 0.4), std::pair(level.body * scale, 0.85)})
            painter.fillRect(QRectF(x, middle - height, 1, 2 * height),
                             theme::faded(song.muted ? theme::quiet.darker() : waveColor, alpha));
    }
}

void paintSongName(QPainter& painter, const QRect& area, const Song& song)
{
    const QString name = song.rhythm.doubtful ? Tr::tr("%1 · doubtful beats").arg(song.name()) : song.name();
    const QString text = painter.fontMetrics().elidedText(name, Qt::ElideMiddle, area.width() - 10);
    if (text.isEmpty())
        return;
    const QRect label(area.topLeft() + QPoint(2, 1), painter.fontMetrics().size(0, text) + QSize(6, -1));
    painter.fillRect(label, theme::faded(theme::well, 0.72));
    painter.setPen(song.rhythm.doubtful ? theme::accent : theme::text);
    painter.drawText(label, Qt::AlignCenter, text);
}

} // namespace

void paintMusic(QPainter& painter, const TimelineLayout& layout, const Music& music,
                const Recordings& recordings, SongId current)
{
    const auto xOf = [&](double time) {
        return qRound(
            std::clamp<double>(layout.xOf(time), TimelineLayout::namesWidth - 1, layout.size.width() + 1));
    };
    const auto clipOf = [&](Range seconds) {
        return QRect(xOf(seconds.min), TimelineLayout::rulerHeight + 1, xOf(seconds.max) - xOf(seconds.min),
                     layout.musicHeight - 1);
    };
    QList<Song> inView = music.songs;
    inView.removeIf([&](const Song& song) { return clipOf(song.span()).isEmpty(); });
    for (const Song& song : std::as_const(inView)) {
        const QRect clip = clipOf(song.span());
        painter.fillRect(clip, theme::faded(waveColor, 0.12));
        if (const RecordingRef recording = recordings.value(song.file))
            paintWave(painter, layout, clip, song, music.crossfadesOf(song), *recording);
        paintBeats(painter, layout, song, music.leadOf(song));
        paintHits(painter, layout, clip, song);
    }
    for (const Song& song : std::as_const(inView)) {
        if (music.songs.size() > 1) {
            painter.setPen(theme::faded(song.id == current ? theme::text : waveColor, 0.6));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(clipOf(song.span())).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        }
        paintSongName(painter, clipOf({song.start, music.crossfadesOf(song).out.min}), song);
    }
}

} // namespace kamuro
