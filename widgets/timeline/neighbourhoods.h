#pragma once

#include "core/model/show/show.h"
#include <QHash>

namespace kamuro {

/// Sorts positions into a few groups of neighbours, and gives each the name of its group, such as "Left" or
/// "Back centre".
QHash<PositionId, QString> neighbourhoodsOf(QList<Position> positions);

} // namespace kamuro
