#pragma once

#include "core/document/selection.h"
#include "widgets/timeline/timeline_layout.h"

class QPainter;

namespace kamuro {

/// A block as it is drawn in the row of the blocks. Blocks that start together share its height, and one that
/// is still going at the next ends there.
struct BlockBar {
    CueId block;
    QRectF area;
};

/// The bars that are in view, from left to right.
std::vector<BlockBar> blockBarsOf(const Schedule& schedule, const TimelineLayout& layout);
/// The row of the blocks. While one is open, it is marked, and the tracks before and after it are dimmed.
void paintBlocks(QPainter& painter, const TimelineLayout& layout, const Selection& selection);

} // namespace kamuro
