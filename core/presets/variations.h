#pragma once

#include "core/base/rng.h"
#include "core/model/preset/preset.h"

namespace kamuro {

/// So many presets that each differ from this one in a few ways, with its id and its name. Figures keep their
/// shapes. A preset at its limits may have fewer.
QList<PresetRef> variationsOf(const Preset& preset, int count, Rng rng);

} // namespace kamuro
