#pragma once

#include "core/io/describe/phrasing.h"

namespace kamuro {

struct ShotOrder {
    double caliber = 75;
    bool lasting = false;  ///< It burns for long, and is no cake.
    bool asComets = false; ///< Where no effect is named, single stars rise from the ground.
};

/// The layers, the lift and the tail of one shot.
Preset builtShot(Sentence sentence, const ShotOrder& order);

} // namespace kamuro
