#pragma once

#include "core/sound/recording.h"
#include "widgets/timeline/timeline_layout.h"

class QPainter;

namespace kamuro {

/// The music's track, with the waveform of each song that has a recording, and the beats down through the
/// other tracks.
void paintMusic(QPainter& painter, const TimelineLayout& layout, const Music& music,
                const Recordings& recordings, SongId current);

} // namespace kamuro
