#include "widgets/timeline/timeline_layout.h"

#include "widgets/controls/ruler_step.h"

#include <algorithm>

namespace kamuro {

void TimelineLayout::arrange(const WorkingShow& working, const Folding& folding)
{
    const Show& show = working.show();
    blocksHeight = working.openedBlock() != nullptr || !working.schedule().blocks().isEmpty() ? 19 : 0;
    musicHeight = show.music.isSet() ? std::clamp(size.height() / 6, 30, 64) : 0;
    cameraHeight = show.settings.cameraMode() != CameraMode::Fixed ? 17 : 0;
    lanes = lanesOf(show, working.schedule().cuesAt({}) > 0, folding, size.height() - lanesTop());
    laneOf.clear();
    // A heading comes before its positions, so their own lanes win.
    for (int lane = 0; lane < lanes.size(); ++lane) {
        for (const PositionId position : std::as_const(lanes[lane].positions))
            laneOf.insert(position, lane);
    }
}

int TimelineLayout::laneAt(double y) const
{
    const auto below = std::ranges::upper_bound(lanes, y - lanesTop() + scroll.y(), {}, &Lane::top);
    return std::max(0, static_cast<int>(below - lanes.begin()) - 1);
}

int TimelineLayout::gridSteps() const
{
    const double tick = tickSeconds();
    return tick >= 30 ? 6 : qRound(tick / rulerStep(tick / 5.01));
}

double TimelineLayout::tickSeconds() const
{
    const double least = 64 / pixelsPerSecond;
    return least > 30 ? 60 * rulerStep(std::max(1.0, least / 60)) : least > 10 ? 30 : rulerStep(least);
}

} // namespace kamuro
