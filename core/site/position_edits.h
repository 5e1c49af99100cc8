#pragma once

#include "core/model/show/show.h"
#include <QSet>

/// Edits of the launch positions. Each takes a show and gives the show after it.
namespace kamuro {

/// A new position, last in the list: in the widest gap, or at `x`.
Show withNewPosition(Show show, std::optional<double> x = {});
/// The show with this position in place of the one with its id.
Show withPosition(Show show, Position position);
/// `position`, with its `guessed` flag cleared if it has moved from `old`.
Position movedTo(const Position& old, Position position);
/// Their cues move to the nearest position that is left.
Show withoutPositions(Show show, const QSet<PositionId>& positions);
/// Spaces the loose positions evenly across the framing, in their present order.
Show withPositionsSpread(Show show);
/// Loose positions are added between the others, or thinned out evenly, until there are `count`; then they
/// are spread.
Show withPositionCount(Show show, int count);
/// The show with the default framing for its aspect ratio, and its positions spread across that.
Show withSiteFitted(Show show);
/// Picks `picks` items evenly and symmetrically from a row of `among`. Returns the index of number `pick`.
qsizetype evenlyPicked(qsizetype pick, qsizetype picks, qsizetype among);
/// The positions that are on no structure.
QList<Position> loosePositions(const Show& show);
/// In the editor's order: the loose positions first, then those of each structure, wherever it stands.
QList<Position> listedPositions(const Show& show);

/// The show with these limits for the group of that name.
Show withGroup(Show show, const PositionGroup& group);
/// `after`, in which a group that was renamed keeps its limits, and one without positions has none.
Show withGroupsKept(const Show& before, Show after);

} // namespace kamuro
