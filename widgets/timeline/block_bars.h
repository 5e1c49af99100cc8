#pragma once

#include "core/document/selection.h"
#include "widgets/timeline/timeline_layout.h"

class QPainter;

namespace kamuro {

/// A block as it is drawn in the block track. Blocks that start together share the track's height, and a bar
/// is cut off where the next block starts.
struct BlockBar {
    CueId block;
    QRectF area;
};

/// The bars that are in view, from left to right.
std::vector<BlockBar> blockBarsOf(const Schedule& schedule, const TimelineLayout& layout);
/// Paints the block track. An open block highlights it, and dims the other tracks outside its time.
void paintBlocks(QPainter& painter, const TimelineLayout& layout, const Selection& selection);

} // namespace kamuro
