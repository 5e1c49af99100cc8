#pragma once

#include "core/model/show/beat_grid.h"
#include "core/model/show/cue.h"

namespace kamuro {

/// Turns the beats from the start of a block into times of the show, and back. It refers to its arguments.
class BlockClock {
public:
    BlockClock(const Block& block, const BeatGrid& grid);

    double timeOf(double beat) const;
    double beatAt(double time) const;
    /// The seconds by which the block has been moved since its own beats were stored.
    double moved() const { return m_moved; }

private:
    const QList<TimedBeat>& m_ownBeats;
    const BeatGrid& m_grid;
    double m_start = 0; ///< The beat of the music at which it starts.
    double m_moved = 0;
};

/// Whether they can be a block's own beats.
bool areRising(const QList<TimedBeat>& beats);

} // namespace kamuro
