#pragma once

#include "core/cues/cue_edits.h"
#include "widgets/timeline/cue_bars.h"

class QPainter;

namespace kamuro {

/// Each cue in its effect's colour: a rising line for the lift, a diamond for the burst, a bar for the burn.
void paintCues(QPainter& painter, const TimelineLayout& layout, const std::vector<CueBar>& bars,
               const CueSet& selection);

} // namespace kamuro
