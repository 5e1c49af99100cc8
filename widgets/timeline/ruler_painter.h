#pragma once

#include "widgets/timeline/timeline_layout.h"

class QPainter;

namespace kamuro {

/// The ruler's ticks and numbers, in seconds or in bars. Where there are no beat lines, its lines continue
/// down through the tracks.
void paintRuler(QPainter& painter, const TimelineLayout& layout, const Schedule& schedule);

} // namespace kamuro
