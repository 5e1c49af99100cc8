#pragma once

#include "core/sim/schedule.h"

#include <QHash>
#include <QRectF>

namespace kamuro {

/// Where things are on the timeline: a track for each position, from left to right, and time along x.
struct TimelineLayout {
    static constexpr int namesWidth = 92;
    static constexpr int rulerHeight = 24;
    static constexpr int trackHeight = 26;
    static constexpr int leadIn = 14;

    struct Track {
        PositionId position;
        QString name;
    };

    QList<Track> tracks;
    QHash<PositionId, int> trackOf;
    double pixelsPerSecond = 40;
    QPoint scroll;

    void setTracks(const Show& show);

    double xOf(double time) const { return namesWidth + leadIn + time * pixelsPerSecond - scroll.x(); }
    double timeAt(double x) const { return (x - xOf(0)) / pixelsPerSecond; }
    int topOf(int track) const { return rulerHeight + track * trackHeight - scroll.y(); }
    /// The nearest track.
    int trackAt(double y) const;
    /// From the shot's break to the end of its stars.
    QRectF barOf(const Shot& shot) const;
    /// The shot that a click here means: the nearest break, or else the bar on top.
    const Shot* shotAt(const Schedule& schedule, QPointF point) const;
};

} // namespace kamuro
