#pragma once

#include "core/sound/recording.h"
#include "widgets/timeline/timeline_layout.h"

class QPainter;

namespace kamuro {

/// The music's lane, with its waveform where there is a recording, and its beats down through the other
/// lanes.
void paintMusic(QPainter& painter, const TimelineLayout& layout, const Music& music,
                const Recording* recording);

} // namespace kamuro
