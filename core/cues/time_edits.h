#pragma once

#include "core/schedule/schedule.h"

namespace kamuro {

/// Edits that move whole stretches of a show. Each takes a show and gives the show after it.

/// Time to insert or to remove.
struct TimeSpan {
    double at = 0;
    double amount = 4;
    TimeUnit unit = TimeUnit::Bars;
    bool movesMusic = false;
};

/// Delays the cues, markers and camera keys from `span.at` on, and a set end. Bars start on the nearest beat.
/// If the music moves, it is split there; otherwise everything keeps its place in its bar. A block that spans
/// that time is broken into cues.
Result<Show> withTimeInserted(Show show, const TimeSpan& span);
/// The reverse. Whatever is inside the span is deleted.
Result<Show> withTimeRemoved(Show show, const TimeSpan& span);

/// Moves a marker, and the cues and camera keys from it up to the next marker, along the beats.
Show withSectionMoved(Show show, MarkerId marker, double time);

/// The cues with their times scaled so that the first stays in place and the last burst is at `end`.
Result<QList<Cue>> stretchedTo(const Schedule& schedule, QList<Cue> cues, double end);
/// The cues moved along the beats, so that their last burst is at `end`.
Result<QList<Cue>> endedAt(const Schedule& schedule, QList<Cue> cues, double end);

} // namespace kamuro
