#pragma once

#include "core/edit/cue_edits.h"
#include "widgets/timeline/timeline_layout.h"

class QPainter;

namespace kamuro {

/// Paints all of the timeline that does not move with the playhead. `overloads` are marked.
void paintTimeline(QPainter& painter, QSize size, const TimelineLayout& layout, const Schedule& schedule,
                   const CueSet& selection, const std::vector<Range>& overloads);
void paintPlayhead(QPainter& painter, QSize size, double x);

} // namespace kamuro
