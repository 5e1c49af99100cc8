#include "widgets/timeline/timeline_layout.h"

#include "widgets/controls/ruler_step.h"

#include <algorithm>

namespace kamuro {

void TimelineLayout::arrange(const WorkingShow& working, const Folding& folding)
{
    const Show& show = working.show();
    blocksHeight = working.openedBlock() != nullptr || !working.schedule().blocks().isEmpty() ? 19 : 0;
    constexpr int leastMusicHeight = 30;
    constexpr int roomForTracks = 70;
    const int wanted = chosenMusicHeight.value_or(std::min(size.height() / 6, 64));
    musicHeight = show.music.isSet() ? std::max(leastMusicHeight,
                                                std::min(wanted, size.height() - rulerHeight - roomForTracks))
                                     : 0;
    cameraHeight = show.settings.cameraMode() != CameraMode::Fixed ? 17 : 0;
    titlesHeight = show.titles.isEmpty() ? 0 : 23;
    tracks = tracksOf(show, working.schedule().cuesAt({}) > 0, folding, size.height() - tracksTop());
    trackOf.clear();
    // A heading comes before its positions' own tracks, which therefore overwrite its entries.
    for (int track = 0; track < tracks.size(); ++track) {
        for (const PositionId position : std::as_const(tracks[track].positions))
            trackOf.insert(position, track);
    }
}

int TimelineLayout::trackAt(double y) const
{
    const auto below = std::ranges::upper_bound(tracks, y - tracksTop() + scroll.y(), {}, &Track::top);
    return std::max(0, static_cast<int>(below - tracks.begin()) - 1);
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

QRectF TimelineLayout::rectOf(const Title& title) const
{
    const bool isThin = title.layout == TitleLayout::Corner;
    const double left = std::max(-10.0, xOf(title.time));
    return {left, titlesTop() + (isThin ? 16.0 : 1.0),
            std::max(4.0, std::min(size.width() + 10.0, xOf(title.end())) - left), isThin ? 6.0 : 14.0};
}

} // namespace kamuro
