#pragma once

#include "core/model/show/show.h"

namespace kamuro {

/// Ten shells, or one whose stars turn from digit to digit.
enum class CountdownStyle : std::uint8_t { Shells, OneFigure };

/// The show with digits that count from 10 down to 1, a second apart, so that 0 falls on `end`.
/// They have the colour and the fire of `like`, and its font if it is a text.
Result<Show> withCountdown(Show show, const Layer& like, double end, CountdownStyle style);

} // namespace kamuro
