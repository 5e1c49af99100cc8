#pragma once

#include "widgets/timeline/timeline_layout.h"

namespace kamuro {

/// A cue as it is drawn. Bars do not overlap: a tall track has several rows, cues that burst together share a
/// row's height, and a cue that still burns at the next burst continues as a line below. A folded track has a
/// thin row for each of its positions, if they fit; there, simultaneous cues do overlap.
struct CueBar {
    const ScheduledCue* scheduled = nullptr;
    QRectF head; ///< From its burst to the end of its stars, or to the next burst in its row.
    double burnEnd = 0;
    double tailY = 0;
    bool isThin = false;

    QPointF burst() const { return {head.left(), head.center().y()}; }
};

/// The bars that are in view.
std::vector<CueBar> cueBarsOf(const Schedule& schedule, const TimelineLayout& layout);
/// The bar that a click at `point` selects: the nearest burst, or else the head under the point.
std::optional<CueBar> barAt(const std::vector<CueBar>& bars, QPointF point);

} // namespace kamuro
