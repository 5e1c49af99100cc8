#pragma once

#include "core/model/caliber.h"
#include "core/model/preset.h"

namespace kamuro {

/// What is usual for this layer: a child is a small flower of its preset's calibre.
TypicalShell typicalFor(const Layer& layer, const Preset& preset);

/// The automatic values that follow a layer's shape. Each may use those before it.
double usualDiameter(const Layer& layer, const Preset& preset);
int usualStars(const Layer& layer, const Preset& preset);
double usualHold(const Layer& layer, const Preset& preset);
double usualStarSize(const Layer& layer, const Preset& preset);

/// The brightness at which the stars of this shape keep their colours, where a ring's is 1.
double usualBrightness(const Shape& shape);

} // namespace kamuro
