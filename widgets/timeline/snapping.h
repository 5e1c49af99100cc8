#pragma once

#include "core/document/selection.h"
#include "widgets/timeline/timeline_layout.h"

namespace kamuro {

/// The time within a few pixels of `time` that a burst snaps to: a beat, or a bar where beats are too close
/// to be shown; a hit; a marker or a cue that is not being moved; or, where the music has no beats, a grid
/// line.
std::optional<double> snapTarget(double time, const Selection& selection, const TimelineLayout& layout,
                                 const CueSet& moving = {}, MarkerId movingMarker = {});

} // namespace kamuro
