#pragma once

#include "core/base/rng.h"
#include "core/model/preset/preset.h"

namespace kamuro {

/// Up to `count` presets that each differ from this one in a few ways, and have its id and name. Figures keep
/// their shapes. There may be fewer if the preset is at its limits.
QList<PresetRef> variationsOf(const Preset& preset, int count, Rng rng);

} // namespace kamuro
