#pragma once

#include "core/document/working_show.h"
#include "widgets/timeline/tracks.h"

#include <QRectF>

namespace kamuro {

/// Where things are on the timeline: the ruler, the music, the camera, the titles, the blocks and the tracks
/// from top to bottom, and time along x.
struct TimelineLayout {
    static constexpr int namesWidth = 104;
    /// The ruler has the times above, and the markers and the range below.
    static constexpr int timesHeight = 16;
    static constexpr int rulerHeight = 31;
    static constexpr int leadIn = 14;

    QSize size;
    int musicHeight = 0;
    std::optional<int> chosenMusicHeight; ///< The user has dragged the waveform to this height.
    int cameraHeight = 0;
    int titlesHeight = 0;
    int blocksHeight = 0;
    QList<Track> tracks;
    QHash<PositionId, int> trackOf;
    double pixelsPerSecond = 40;
    QPoint scroll;
    bool countsBars = false;

    void arrange(const WorkingShow& working, const Folding& folding);

    double xOf(double time) const { return namesWidth + leadIn + time * pixelsPerSecond - scroll.x(); }
    double timeAt(double x) const { return (x - xOf(0)) / pixelsPerSecond; }
    Range visibleTimes() const { return {timeAt(namesWidth), timeAt(size.width())}; }
    int cameraTop() const { return rulerHeight + musicHeight; }
    int titlesTop() const { return cameraTop() + cameraHeight; }
    int blocksTop() const { return titlesTop() + titlesHeight; }
    /// One in the corner has a thin bar under the others.
    QRectF rectOf(const Title& title) const;
    int tracksTop() const { return blocksTop() + blocksHeight; }
    int tracksHeight() const { return tracks.last().top + tracks.last().height; }
    QRect rectOf(int track) const
    {
        return {0, tracksTop() + tracks[track].top - scroll.y(), size.width(), tracks[track].height};
    }
    /// Whether lines this many seconds apart can be told apart, and aimed at.
    bool showsBeats(double seconds) const { return seconds * pixelsPerSecond >= 7; }
    /// The nearest track.
    int trackAt(double y) const;
    /// The seconds from one numbered tick of the ruler to the next.
    double tickSeconds() const;
    /// The lines of the grid from one such tick to the next.
    int gridSteps() const;
};

} // namespace kamuro
