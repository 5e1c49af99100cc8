#pragma once

#include "core/model/show.h"

namespace kamuro {

/// On a wheel or a tower, a ground effect leans from the way outward, and elsewhere from the vertical. It
/// keeps that lean when it moves.

/// The cue at another position. A block stays as it is.
Cue firedFrom(const Show& show, Cue cue, PositionId position);
/// `after` is `before` with other positions or structures.
Show withLeansKept(const Show& before, Show after);

} // namespace kamuro
