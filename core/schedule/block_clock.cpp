#include "core/schedule/block_clock.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Linear between the beats, and at their mean tempo outside them.
double interpolated(const QList<TimedBeat>& beats, double TimedBeat::* known, double TimedBeat::* wanted,
                    double value)
{
    const auto next = std::ranges::upper_bound(beats, value, {}, known);
    const bool isInside = next != beats.begin() && next != beats.end();
    const TimedBeat& first = isInside ? *std::prev(next) : beats.first();
    const TimedBeat& last = isInside ? *next : beats.last();
    return std::lerp(first.*wanted, last.*wanted, (value - first.*known) / (last.*known - first.*known));
}

} // namespace

BlockClock::BlockClock(const Block& block, const BeatGrid& grid) : m_ownBeats(block.ownBeats), m_grid(grid)
{
    if (m_ownBeats.isEmpty())
        m_start = grid.beatAt(block.time);
    else
        m_moved = block.time - interpolated(m_ownBeats, &TimedBeat::beat, &TimedBeat::time, 0);
}

double BlockClock::timeOf(double beat) const
{
    return m_ownBeats.isEmpty()
               ? m_grid.timeOf(m_start + beat)
               : interpolated(m_ownBeats, &TimedBeat::beat, &TimedBeat::time, beat) + m_moved;
}

double BlockClock::beatAt(double time) const
{
    return m_ownBeats.isEmpty()
               ? m_grid.beatAt(time) - m_start
               : interpolated(m_ownBeats, &TimedBeat::time, &TimedBeat::beat, time - m_moved);
}

bool areRising(const QList<TimedBeat>& beats)
{
    constexpr double least = 1e-7;
    const auto isOutOfOrder = [](const TimedBeat& first, const TimedBeat& second) {
        return second.beat - first.beat < least || second.time < first.time;
    };
    return beats.size() > 1 && std::ranges::adjacent_find(beats, isOutOfOrder) == beats.end() &&
           beats.last().time - beats.first().time >= least;
}

} // namespace kamuro
