#pragma once

#include "core/model/preset/preset.h"

namespace kamuro {

/// A style is a named fire. It is kept as a preset whose first layer has that fire, so a library can hold it.

const Fire& fireOf(const Preset& style);
Preset styleOf(const Fire& fire, const QString& name);

/// Gives every figure of the preset this fire.
void setFireOfAll(Preset& preset, const Fire& fire);

/// A preset that shows a layer alone in a small picture. Of a text it has the first letter.
Preset sampleOf(Layer layer, const Preset& owner);

} // namespace kamuro
