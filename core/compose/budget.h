#pragma once

#include "core/compose/compose.h"

namespace kamuro {

/// How many times the show is over the limits of the options; 1 or less if it is within them. With a budget,
/// it fails if a cue has no price.
Result<double> excessOf(const Show& show, const ComposeOptions& options);

/// The show with as many shots of its draft left out as it takes, evenly, and those of the last wall last. It
/// fails if that is not enough.
Result<Show> withinBudget(Show show, const ComposeOptions& options);

} // namespace kamuro
