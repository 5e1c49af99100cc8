#pragma once

#include "core/model/preset/preset.h"

namespace kamuro {

/// The kinds of firework that are counted and bought separately. A fountain is anything that burns steadily
/// on the ground.
enum class EffectKind : std::uint8_t { Shell, Cake, Comet, Mine, Fountain, Other };

/// From what the preset does, not from its name.
EffectKind kindOf(const Preset& preset);
/// Their keys in `kamuro info`, and their headings.
const kind::Choice& effectKinds();

} // namespace kamuro
