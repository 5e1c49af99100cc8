#pragma once

#include "core/document/selection.h"
#include "widgets/timeline/timeline_layout.h"

namespace kamuro {

/// The time within a few pixels of `time` that a burst is drawn to: a beat, or a bar where beats are too
/// close to be shown; a marker or a cue that is not being moved; or, away from the music's beats, a line of
/// the grid.
std::optional<double> snapTarget(double time, const Selection& selection, const TimelineLayout& layout,
                                 const CueSet& moving = {}, MarkerId movingMarker = {});

} // namespace kamuro
