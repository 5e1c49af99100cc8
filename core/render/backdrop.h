#pragma once

#include "core/render/camera.h"

#include <vector>

namespace kamuro {

enum class Background : std::uint8_t { NightSky, Transparent };

/// What lies behind the light in one row of the picture.
struct BackdropRow {
    Light light;
    float glow = 1; ///< How much of the glow shows here: the ground takes less than the air.
};

std::vector<BackdropRow> backdropOf(const Camera& camera, Background background);

} // namespace kamuro
