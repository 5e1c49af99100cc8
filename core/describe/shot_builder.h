#pragma once

#include "core/describe/phrase_builder.h"

namespace kamuro {

/// The layers, the lift and the tail of one shot.
Preset builtShot(const Sentence& sentence, const ShotParameters& order);

} // namespace kamuro
