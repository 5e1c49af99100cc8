#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// The show with shells that count from 10 down to 1, a second apart, so that 0 falls on `end`.
/// The digits have the colour and the fire of `like`, and its font if it is a text.
Result<Show> withCountdown(Show show, const Layer& like, double end);

} // namespace kamuro
