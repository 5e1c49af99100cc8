#pragma once

#include "core/model/preset/caliber.h"
#include "core/model/preset/preset.h"

namespace kamuro {

/// The typical values for the preset's calibre, scaled down for a child layer.
TypicalShell typicalFor(const Layer& layer, const Preset& preset);

/// Whether its automatic values depend on the detail of its shape, which is slow to measure.
bool needsDetail(const Layer& layer);
/// The automatic values that depend on a layer's shape. Each may use the results of those above it.
double usualDiameter(const Layer& layer, const Preset& preset);
int usualStars(const Layer& layer, const Preset& preset);
double usualBurn(const Layer& layer, const Preset& preset);
double usualBloom(const Layer& layer, const Preset& preset);
/// The value of Layer::driftTime: the bloom time, but at most a usual one for stars that stand still.
double driftTimeOf(const Layer& layer, const Preset& preset);
double usualHold(const Layer& layer, const Preset& preset);
double usualStarSize(const Layer& layer, const Preset& preset);

/// The tilt and the turn, in degrees, at which a built-in solid does not look flat. Zero for other shapes.
std::pair<double, double> usualOrientation(const Shape& shape);
/// The brightness at which the stars of this shape keep their colours, where a ring's is 1.
double usualBrightness(const Shape& shape);

} // namespace kamuro
