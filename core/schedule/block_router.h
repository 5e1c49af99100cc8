#pragma once

#include "core/model/show/show.h"

#include <QHash>

namespace kamuro {

/// Works out where the blocks of one show send the positions of their patterns.
class BlockRouter {
public:
    BlockRouter() = default;
    explicit BlockRouter(const Show& show) { follow(show); }

    /// Goes on to another show.
    void follow(const Show& show);

    /// Those that the pattern fires from, also through the blocks in it. Some may be aliases.
    QSet<PositionId> positionsOf(PatternId pattern);
    /// What the block stores for those, completed from the site as it is now. A block that is neither
    /// mirrored nor shifted has no entry for a position that stays.
    PositionMap destinationsOf(const Block& block);
    /// Where the block would send a position that its pattern does not have yet; and the reverse.
    PositionId aimOf(const Block& block, PositionId position);
    PositionId sourceOf(const Block& block, PositionId destination);
    /// The block with its cues sent on from where they go now.
    Block rerouted(Block block, const std::function<PositionId(PositionId)>& next);
    /// The position so many places to the right, around the ends of the site.
    PositionId shifted(PositionId position, int places) const;

private:
    PositionId mirrored(const Block& block, PositionId position);

    Show m_show;
    QList<PositionId> m_row; ///< From left to right.
    QHash<PositionId, qsizetype> m_ranks;
    QHash<PatternId, QSet<PositionId>> m_positions;
    QHash<PatternId, PositionMap> m_mirrors;
};

/// The show with all destinations of its blocks stored. It must be valid. What it shares with `done`, which
/// has been through this, is not looked at again.
Show withDestinationsStored(Show show, const Show& done = {});

} // namespace kamuro
