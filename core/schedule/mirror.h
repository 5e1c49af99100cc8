#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// Pairs each position with the one across from it, or with itself, so that no two have the same partner.
/// Where all of `used` stand on one structure, only that structure is mirrored.
PositionMap mirrorOf(const Show& show, const QSet<PositionId>& used);

} // namespace kamuro
