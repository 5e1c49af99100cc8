#pragma once

#include "core/document/selection.h"
#include "core/sound/recording.h"
#include "widgets/timeline/timeline_layout.h"

class QPainter;

class QFontMetrics;

namespace kamuro {

/// Paints all of the timeline that does not move with the playhead.
void paintTimeline(QPainter& painter, const TimelineLayout& layout, const Selection& selection,
                   const Recordings& recordings);
/// Says beside a time how far something has been dragged.
void paintDragCaption(QPainter& painter, const TimelineLayout& layout, double time, const QString& text);
void paintPlayhead(QPainter& painter, QSize size, double x);
/// The flag that bears a marker's name.
QRectF flagOf(const Marker& marker, const TimelineLayout& layout, const QFontMetrics& metrics);

} // namespace kamuro
