#pragma once

#include "core/document/selection.h"
#include "core/playback/playback.h"
#include "widgets/timeline/timeline_layout.h"
#include <QCoreApplication>

namespace kamuro {

/// One press of the mouse on the timeline, until its release.
struct TimelineDrag {
    std::function<void(QPointF point, Qt::KeyboardModifiers modifiers)> move = [](QPointF,
                                                                                  Qt::KeyboardModifiers) {};
    /// Called on release. If the pointer has not moved, it was a click.
    std::function<void(bool moved)> finish = [](bool) {};
};

/// Makes the drags of the timeline. Shift held during one turns snapping off.
class TimelineDrags {
    Q_DECLARE_TR_FUNCTIONS(kamuro::TimelineDrags)

public:
    enum class Edge : std::uint8_t { Start, Whole, End };

    TimelineDrags(Selection& selection, Playback& playback, const TimelineLayout& layout)
        : m_selection(selection), m_playback(playback), m_layout(layout)
    {
    }

    TimelineDrag scrub(QPointF from);
    /// Marks a range from `anchor` to the pointer, and selects its cues.
    TimelineDrag range(double anchor);
    TimelineDrag title(const Title& title, QPointF from);
    TimelineDrag marker(const Marker& marker, QPointF from);
    /// Moves a marker and everything up to the next marker, by whole beats, or by bars where the beats are
    /// too close to aim at.
    TimelineDrag section(const Marker& marker, QPointF from);
    TimelineDrag cameraKey(const CameraKey& key, QPointF from);
    TimelineDrag showEnd();
    TimelineDrag song(const Song& before, Edge edge, QPointF from);
    TimelineDrag cues(CueId pressed, QPointF from, Qt::KeyboardModifiers modifiers);
    TimelineDrag box(QPointF from, Qt::KeyboardModifiers modifiers);

    /// The snapped time for something that is dropped at `time`. Sets `snapLine`.
    double landing(double time, Qt::KeyboardModifiers modifiers = {}, const CueSet& moving = {},
                   MarkerId movingMarker = {});
    /// The cues moved by whole tracks, as far as they all can. In a group, each keeps its position's index.
    QList<Cue> inOtherTracks(QList<Cue> cues, int tracks) const;

    // What the timeline draws of the drag.
    std::optional<double> snapLine;
    QString caption;
    std::optional<QRectF> selectionBox;

private:
    void editShow(const QString& label, const std::function<void(Show&)>& edit);

    Selection& m_selection;
    Playback& m_playback;
    const TimelineLayout& m_layout;
};

} // namespace kamuro
