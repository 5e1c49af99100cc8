#pragma once

#include "core/model/show/show.h"
#include "core/sound/recording.h"

/// Corrections of the beats that were found.
namespace kamuro {

/// Every other beat, keeping those that start bars.
Rhythm halved(const Rhythm& rhythm);
Rhythm doubled(const Rhythm& rhythm);
/// Each beat moved halfway to the next, for beats that were found on the off-beat.
Rhythm offbeat(const Rhythm& rhythm);
Rhythm nudged(const Rhythm& rhythm, double seconds);
/// Bars start on the beat nearest this time of the file.
Rhythm withBarAt(Rhythm rhythm, double time);

/// A steady pulse through the whole file, from two or more taps on successive beats, the first of
/// which starts a bar. With a recording, the pulse is locked to the nearest one in the music.
Rhythm tapped(const Times& taps, const Song& song, const Recording* recording);
/// The markers as beats, in times of the file. If they are named 1, 2, 3 and so on in each bar, the names set
/// the bars.
Rhythm marked(const Rhythm& rhythm, const QList<Marker>& markers);

/// Without the hit that is within `reach` seconds of this time of the file, or else with one there.
Rhythm withHitToggled(Rhythm rhythm, double time, double reach);

} // namespace kamuro
