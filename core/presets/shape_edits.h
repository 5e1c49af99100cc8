#pragma once

#include "core/model/show/show.h"

/// Edits that come from the shape studio.
namespace kamuro {

/// The form of this type that a new figure starts with.
Form newForm(std::size_t type);

/// Gives the layer another figure. If the type of figure changes, values that suited only the old type become
/// automatic again.
Result<> setForm(Layer& layer, const Form& form);

/// The show with shells that count from 10 down to 1, a second apart, so that 0 falls on `end`.
/// The digits have the colour and the fire of `like`, and its font if it is a text.
Result<Show> withCountdown(Show show, const Layer& like, double end);

} // namespace kamuro
