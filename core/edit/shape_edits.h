#pragma once

#include "core/model/show.h"

/// Edits that come from the shape studio.
namespace kamuro {

/// Gives the layer another figure. One of the user's own gets as many stars as make it readable,
/// unless they have chosen a number for it themselves.
Failure setForm(Layer& layer, const Form& form);
bool isOwnForm(const Form& form);

/// The show with shells that count from 10 down to 1, a second apart, so that 0 falls on `end`.
/// The digits have the colour of `like`, and its font if it is a text.
Result<Show> withCountdown(Show show, const Layer& like, double end);

} // namespace kamuro
