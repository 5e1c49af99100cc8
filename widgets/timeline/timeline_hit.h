#pragma once

#include "core/document/selection.h"
#include "widgets/timeline/timeline_drags.h"

class QFontMetrics;

namespace kamuro {

/// What is under a point of the timeline.
namespace hit {

struct RulerUnit {};
struct Ruler {};
struct RangeEdge {
    double otherEdge = 0;
};
struct ShowEnd {};
struct MusicName {};
struct MusicLowerEdge {};
struct MusicClip {
    SongId song; ///< None between the songs.
    TimelineDrags::Edge edge = TimelineDrags::Edge::Whole;
    double time = 0;
    double reach = 0; ///< The seconds that are too near to tell apart at this zoom.
};
struct CameraTrack {};
struct BlockTrack {};
struct Space {};

} // namespace hit

/// A Track means that its name was hit. For a block's bar, the ScheduledCue is the block's first shot.
using TimelineHit = std::variant<hit::RulerUnit, hit::Ruler, hit::RangeEdge, hit::ShowEnd, hit::MusicName,
                                 hit::MusicLowerEdge, hit::MusicClip, hit::CameraTrack, hit::BlockTrack,
                                 hit::Space, CameraKey, Marker, Title, Track, ScheduledCue>;

TimelineHit hitAt(QPointF point, const Selection& selection, const TimelineLayout& layout,
                  const QFontMetrics& metrics);
/// Plain text for its tooltip; empty for none.
QString tipFor(const TimelineHit& hit, const Show& show);

} // namespace kamuro
