#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// On a wheel or a tower, a ground effect leans from the way outward, and elsewhere from the vertical. It
/// keeps that lean when it moves.

/// The shot at another position.
Shot firedFrom(const Show& show, Shot shot, PositionId position);
/// The same with its lean mirrored.
Shot mirroredTo(const Show& show, Shot shot, PositionId position);
/// `after` is `before` with other positions or structures.
Show withLeansKept(const Show& before, Show after);

} // namespace kamuro
