#pragma once

#include "core/compose/compose.h"
#include "core/compose/preset_picker.h"

namespace kamuro {

/// The schemes that passages take in turn, in an order that `rng` picks. Successive seeds begin and
/// end with different ones. Empty for an own palette without
/// colours.
QList<ColorScheme> schemesOf(const ComposeOptions& options, Rng rng);

} // namespace kamuro
