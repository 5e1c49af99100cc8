#pragma once

#include "core/model/show/beat_grid.h"
#include "core/model/show/cue.h"

namespace kamuro {

/// Converts between beats from the start of a block and seconds of the show. It keeps references to its
/// arguments.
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
    double m_start = 0; ///< The beat of the music at which the block starts.
    double m_moved = 0;
};

/// Whether there are two or more beats, in rising order, as a block's own beats must be.
bool areRising(const QList<TimedBeat>& beats);

} // namespace kamuro
