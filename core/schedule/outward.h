#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// A ground effect's lean is relative to the outward direction on a wheel or a tower, and to the vertical
/// elsewhere. These functions preserve that relative lean when a shot moves.

/// The shot at another position.
Shot firedFrom(const Show& show, Shot shot, PositionId position);
/// The same with its lean mirrored.
Shot mirroredTo(const Show& show, Shot shot, PositionId position);
/// `after`, with its shots' leans adjusted for the positions and structures that differ from `before`.
Show withLeansKept(const Show& before, Show after);

} // namespace kamuro
