#pragma once

#include "core/compose/compose.h"
#include "core/compose/preset_picker.h"

namespace kamuro {

/// The schemes that passages use in turn, in an order that `rng` picks. Successive seeds begin and end with
/// different ones. Empty for Colorway::Own with an empty palette. Colorway::Varied uses the show's palette,
/// if that has colours.
QList<ColorScheme> schemesOf(ComposeOptions options, const Palette& ofShow, Rng rng);

} // namespace kamuro
