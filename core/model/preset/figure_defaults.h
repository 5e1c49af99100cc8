#pragma once

#include "core/model/preset/caliber.h"
#include "core/model/preset/preset.h"

namespace kamuro {

/// What is usual for this layer: a child is a small flower of its preset's calibre.
TypicalShell typicalFor(const Layer& layer, const Preset& preset);

/// Whether its automatic values depend on the detail of its shape, which is slow to measure.
bool needsDetail(const Layer& layer);
/// The automatic values that follow a layer's shape. Each may use those before it.
double usualDiameter(const Layer& layer, const Preset& preset);
int usualStars(const Layer& layer, const Preset& preset);
double usualBurn(const Layer& layer, const Preset& preset);
double usualBloom(const Layer& layer, const Preset& preset);
/// A figure that is to stand still does not sink for longer than a usual bloom takes.
double driftTimeOf(const Layer& layer, const Preset& preset);
double usualHold(const Layer& layer, const Preset& preset);
double usualStarSize(const Layer& layer, const Preset& preset);

/// The tilt and the turn from which a ready solid does not look flat. Any other shape has none.
std::pair<double, double> usualOrientation(const Shape& shape);
/// The brightness at which the stars of this shape keep their colours, where a ring's is 1.
double usualBrightness(const Shape& shape);

} // namespace kamuro
