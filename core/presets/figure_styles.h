#pragma once

#include "core/model/preset/preset.h"

namespace kamuro {

/// A style is a named Fire. It is stored as a preset whose first layer has that Fire, so that a library can
/// hold it.

const Fire& fireOf(const Preset& style);
Preset styleOf(const Fire& fire, const QString& name);

/// Gives every figure of the preset this fire.
void setFireOfAll(Preset& preset, const Fire& fire);

/// A preset that shows one layer, for a thumbnail. A text is cut to its first letter.
Preset sampleOf(Layer layer, const Preset& owner);

} // namespace kamuro
