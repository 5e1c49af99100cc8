#pragma once

#include "core/model/show/show.h"
#include <QSet>

/// Edits of the launch positions. Each takes a show and gives the show after it.
namespace kamuro {

/// A new position, last in the list: in the widest gap, or at `x`.
Show withNewPosition(Show show, std::optional<double> x = {});
/// The show with this position in place of the one with its id.
Show withPosition(Show show, Position position);
/// The new position, which is no guess once someone has moved it.
Position movedTo(const Position& old, Position position);
/// Their cues move to the nearest position that is left.
Show withoutPositions(Show show, const QSet<PositionId>& positions);
/// The loose positions at equal steps across the frame, in the order in which they stand.
Show withPositionsSpread(Show show);
/// Loose positions are added between the others, or thinned out evenly, until there are `count`; then they
/// are spread.
Show withPositionCount(Show show, int count);
/// The show with a frame of its aspect ratio, and its positions spread across that.
Show withSiteFitted(Show show);
/// Which of `among` things in a row is number `pick` of `picks` that are even and symmetric.
qsizetype evenlyPicked(qsizetype pick, qsizetype picks, qsizetype among);
/// Those that are on no structure.
QList<Position> loosePositions(const Show& show);
/// As the editor lists them: structures keep their places after the rest, wherever they are dragged.
QList<Position> listedPositions(const Show& show);

} // namespace kamuro
