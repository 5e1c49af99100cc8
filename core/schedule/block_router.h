#pragma once

#include "core/model/show/show.h"

#include <QHash>

namespace kamuro {

/// Maps the positions in a pattern to the positions that a block fires from, for the blocks of one show.
class BlockRouter {
public:
    BlockRouter() = default;
    explicit BlockRouter(const Show& show) { follow(show); }

    /// Switches to another show.
    void follow(const Show& show);

    /// The positions that the pattern fires from, including those of nested blocks. Some may be aliases.
    QSet<PositionId> positionsOf(PatternId pattern);
    /// The block's stored destination for each of those positions; missing ones are computed from the site. A
    /// block that is neither mirrored nor shifted has no entry for a position that maps to itself.
    PositionMap destinationsOf(const Block& block);
    /// The destination of a position that the block's pattern does not use yet; sourceOf() is the inverse.
    PositionId aimOf(const Block& block, PositionId position);
    PositionId sourceOf(const Block& block, PositionId destination);
    /// The block with each destination replaced by `next` of it.
    Block rerouted(Block block, const std::function<PositionId(PositionId)>& next);
    /// The position that is `places` to the right, wrapping round at the ends of the site.
    PositionId shifted(PositionId position, int places) const;

private:
    PositionId mirrored(const Block& block, PositionId position);

    Show m_show;
    QList<PositionId> m_row; ///< From left to right.
    QHash<PositionId, qsizetype> m_ranks;
    QHash<PatternId, QSet<PositionId>> m_positions;
    QHash<PatternId, PositionMap> m_mirrors;
};

/// The show, which must be valid, with all destinations of its blocks stored. `done` is an earlier result:
/// data shared with it is skipped.
Show withDestinationsStored(Show show, const Show& done = {});

} // namespace kamuro
