#pragma once

#include "core/document/selection.h"
#include "widgets/timeline/timeline_drags.h"

class QFontMetrics;

namespace kamuro {

/// What is under a point of the timeline.
namespace spot {

struct RulerUnit {};
struct Ruler {};
struct RangeEdge {
    double otherEdge = 0;
};
struct ShowEnd {};
struct MusicName {};
struct MusicClip {
    SongId song; ///< None between the songs.
    TimelineDrags::Edge edge = TimelineDrags::Edge::Whole;
};
struct CameraTrack {};
struct BlockTrack {};
struct Space {};

} // namespace spot

/// A lane stands for its name, and the first cue of a block for its bar.
using TimelineSpot = std::variant<spot::RulerUnit, spot::Ruler, spot::RangeEdge, spot::ShowEnd,
                                  spot::MusicName, spot::MusicClip, spot::CameraTrack, spot::BlockTrack,
                                  spot::Space, CameraKey, Marker, Lane, ScheduledCue>;

TimelineSpot spotAt(QPointF point, const Selection& selection, const TimelineLayout& layout,
                    const QFontMetrics& metrics);
/// Plain text for its tooltip; empty for none.
QString tipFor(const TimelineSpot& spot, const Show& show);

} // namespace kamuro
