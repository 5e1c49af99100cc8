#pragma once

#include "core/model/show/show.h"
#include <QSet>

namespace kamuro {

/// Edits of structures, and of whole rows of positions. Each takes a show and gives the show after it.

/// A new structure with this many new positions, last in the list and clear of the other structures.
Show withNewStructure(Show show, StructureType type, int positions);
/// The show with this structure in place of the one with its id. Its positions move with it.
Show withStructure(Show show, Structure structure);
/// Its positions stay, on the ground.
Show withoutStructure(Show show, StructureId id);
QSet<PositionId> positionsOn(const Show& show, StructureId id);
/// Moves positions horizontally by `way`, in metres. A position that is moved off its structure is detached.
Show withPositionsMoved(Show show, const QSet<PositionId>& positions, Vec3 way);

/// The same, with structures. A structure with several positions also moves if all of them are selected.
Show withSelectionMoved(Show show, QSet<PositionId> positions, const QSet<StructureId>& structures, Vec3 way);

/// A way to set out a row of positions.
struct Layout {
    enum class Shape : std::uint8_t { Line, Arc, Circle, Grid };

    Shape shape = Shape::Line;
    int count = 5;
    int rows = 2; ///< Of a grid.
    double width = 300;
    QString name;
};

/// The positions, set out around their middle and named in their order. More are added, or the spare ones
/// removed, until there are `count`.
Result<Show> withLayout(Show show, const QSet<PositionId>& positions, const Layout& layout);
/// The positions that are named after a row, as those of a layout are.
QSet<PositionId> positionsInRow(const Show& show, const QString& name);

} // namespace kamuro
