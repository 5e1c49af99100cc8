#pragma once

#include "core/model/show/show.h"

/// Edits that come from the shape studio.
namespace kamuro {

/// The form of this type that a new figure starts with.
Form newForm(std::size_t type);
/// A drawing, a picture and a model have no default.
bool needsInput(std::size_t type);

/// Gives the layer another figure. If the type of figure changes, values that suited only the old type become
/// automatic again.
Result<> setForm(Layer& layer, const Form& form);

} // namespace kamuro
