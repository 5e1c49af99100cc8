#pragma once

#include "core/model/show/show.h"
#include <QSet>

namespace kamuro {

/// Edits of structures, and of whole rows of positions. Each takes a show and gives the show after it.

/// A new structure, last in the list, where it is clear of the others. It carries so many new positions.
Show withNewStructure(Show show, StructureType type, int positions);
/// The show with this structure in place of the one with its id. Its positions move with it.
Show withStructure(Show show, Structure structure);
/// Its positions stay, on the ground.
Show withoutStructure(Show show, StructureId id);
QSet<PositionId> positionsOn(const Show& show, StructureId id);
/// Moved over the ground. One that is dragged off its structure leaves it.
Show withPositionsMoved(Show show, const QSet<PositionId>& positions, Vec3 way);

/// The same with whole structures. One whose several positions are all moved goes with them.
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
