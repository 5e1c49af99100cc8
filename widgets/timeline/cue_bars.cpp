#include "widgets/timeline/cue_bars.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace kamuro {
namespace {

constexpr int leastRowHeight = 20;
constexpr double thinnestRow = 4.5;
/// Bursts closer than this many pixels would cover each other.
constexpr double burstWidth = 8;

using Row = std::vector<CueBar>;

/// Each goes to the first row that is free, or else to the one whose last burst is oldest.
void addToRow(std::vector<Row>& rows, const CueBar& bar)
{
    const auto busyness = [&](const Row& row) {
        return row.empty() || row.back().burnEnd < bar.head.left() ? -HUGE_VAL : row.back().head.left();
    };
    std::ranges::min_element(rows, {}, busyness)->push_back(bar);
}

void placeRow(Row& row, double top, double height)
{
    constexpr double tails = 4;
    constexpr double thinnest = 3;
    const double room = height - tails - 2;
    int stacks = 0;
    for (auto first = row.begin(); first != row.end(); ++stacks) {
        const auto next = std::find_if(first, row.end(), [&](const CueBar& bar) {
            return bar.head.left() > first->head.left() + burstWidth;
        });
        const double free = next != row.end() ? next->head.left() : HUGE_VAL;
        const auto count = std::min(next - first, static_cast<std::ptrdiff_t>(room / thinnest));
        const double each = room / static_cast<double>(count);
        for (std::ptrdiff_t index = 0; first != next; ++first, ++index) {
            first->head = {first->head.left(), top + 2 + each * static_cast<double>(index % count),
                           std::min(first->burnEnd, free) - first->head.left(), each - (count > 1 ? 1 : 0)};
            first->tailY = top + height - tails + 0.5 + 1.5 * static_cast<double>((stacks + index) % 2);
        }
    }
}

bool hasRowForEachPosition(const Track& track)
{
    return track.kind == Track::Kind::Folded && track.positions.size() > 1 &&
           track.height >= thinnestRow * static_cast<double>(track.positions.size());
}

void placeThinRow(Row& row, double top, double height)
{
    const double thickness = std::min(height - 1, 0.5 * height + 1);
    double last = HUGE_VAL;
    double free = HUGE_VAL;
    for (CueBar& bar : row | std::views::reverse) {
        const double x = bar.head.left();
        free = x < last ? last : free;
        last = x;
        bar.head = {x, top + (height - thickness) / 2, std::min(bar.burnEnd, free) - x, thickness};
        bar.tailY = bar.head.center().y() - 1;
        bar.isThin = true;
    }
}

} // namespace

std::vector<CueBar> cueBarsOf(const Schedule& schedule, const TimelineLayout& layout)
{
    // Rows are assigned from a time that changes only once a page, so that bars do not jump while scrolling.
    const Range visible = layout.visibleTimes();
    const double page = std::max(1e-3, visible.max - visible.min);
    const double reach = burstWidth / layout.pixelsPerSecond;
    const int firstTrack = layout.trackAt(layout.tracksTop());
    const int lastTrack = layout.trackAt(layout.size.height());
    std::vector<std::vector<Row>> tracks;
    for (int track = firstTrack; track <= lastTrack; ++track)
        tracks.emplace_back(hasRowForEachPosition(layout.tracks[track])
                                ? layout.tracks[track].positions.size()
                                : std::max(1, layout.tracks[track].height / leastRowHeight));
    for (const ScheduledCue* scheduled :
         schedule.during(page * std::floor(visible.min / page) - reach, visible.max + reach)) {
        const int track = layout.trackOf.value(scheduled->position, -1);
        const double x = layout.xOf(scheduled->time);
        if (track < firstTrack || track > lastTrack)
            continue;
        const CueBar bar{
            scheduled, {x, 0, 0, 0}, x + std::max(4.0, scheduled->extent.burn * layout.pixelsPerSecond)};
        if (hasRowForEachPosition(layout.tracks[track]))
            tracks[track - firstTrack][layout.tracks[track].positions.indexOf(scheduled->position)].push_back(
                bar);
        else
            addToRow(tracks[track - firstTrack], bar);
    }

    std::vector<CueBar> bars;
    for (int track = firstTrack; track <= lastTrack; ++track) {
        std::vector<Row>& rows = tracks[track - firstTrack];
        const QRect area = layout.rectOf(track);
        const double height = std::min(30.0, area.height() / static_cast<double>(rows.size()));
        double top = area.top() + (area.height() - height * static_cast<double>(rows.size())) / 2;
        for (Row& row : rows) {
            if (height < leastRowHeight && hasRowForEachPosition(layout.tracks[track]))
                placeThinRow(row, top, height);
            else
                placeRow(row, std::round(top), std::floor(height));
            top += height;
            std::ranges::copy_if(row, std::back_inserter(bars),
                                 [](const CueBar& bar) { return bar.burnEnd >= TimelineLayout::namesWidth; });
        }
    }
    return bars;
}

std::optional<CueBar> barAt(const std::vector<CueBar>& bars, QPointF point)
{
    std::optional<CueBar> found;
    double nearest = HUGE_VAL;
    for (const CueBar& bar : bars) {
        if (!bar.head.adjusted(-6, -2, 0, 3).contains(point))
            continue;
        const QPointF away = point - bar.burst();
        if (const double distance = std::min(std::abs(away.x()), 8.0) + std::abs(away.y());
            distance <= nearest) {
            nearest = distance;
            found = bar;
        }
    }
    return found;
}

} // namespace kamuro
