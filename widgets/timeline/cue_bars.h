#pragma once

#include "widgets/timeline/timeline_layout.h"

namespace kamuro {

/// A cue as it is drawn. None hides another: a tall track has several rows; in a row, cues that burst
/// together share its height, and one that is still burning at the next goes on as a line below. A folded
/// track has a thin row for each of its positions, if they fit, and there cues of one moment do cover each
/// other.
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
/// The bar that a click here means: the nearest burst, or else the head under it.
std::optional<CueBar> barAt(const std::vector<CueBar>& bars, QPointF point);

} // namespace kamuro
