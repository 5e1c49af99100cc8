#pragma once

#include "core/model/show/show.h"

#include <QSet>

namespace kamuro {

/// How the tracks of the positions are folded. It is not saved.
struct Folding {
    /// `AsNeeded` is groups for more positions than fit, and else a track for each.
    enum class Mode : std::uint8_t { AsNeeded, Positions, Groups, OneTrack };

    Mode mode = Mode::AsNeeded;
    QSet<QString> opened; ///< The groups that show their positions.
};

/// One row of the timeline.
struct Track {
    enum class Kind : std::uint8_t { Position, Folded, Heading };

    Kind kind = Kind::Position;
    QString name;
    QList<PositionId> positions; ///< From left to right. A heading stands over those that it lists.
    int top = 0;
    int height = 0;

    PositionId middle() const { return positions[(positions.size() - 1) / 2]; }
};

/// From left to right, and stretched to fill `room` pixels. Positions without a group of their own
/// are grouped with their neighbours.
QList<Track> tracksOf(const Show& show, bool withOrigin, const Folding& folding, int room);

} // namespace kamuro
