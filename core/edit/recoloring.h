#pragma once

#include "core/model/preset.h"

namespace kamuro {

/// One of each colour that is seen in the preset, its main one first.
Palette mainColorsOf(const Preset& preset);
/// Changes a colour, with its near shades, wherever the preset has it.
void recolor(Preset& preset, Rgb from, Rgb to);
/// The name of a built-in preset, with the colours that it has been given since it was `before`. A name that
/// someone has set stays as it is.
QString followingName(const Preset& before, const Preset& edited);

} // namespace kamuro
