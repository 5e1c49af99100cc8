#pragma once

#include "core/render/image/tile.h"
#include <array>

namespace kamuro {

using Line = std::array<float, tile::width>;

/// All of a tile that is not fireworks. It is painted from the nearest thing to the farthest.
struct alignas(64) SceneTile {
    struct Row {
        std::array<Line, 3> light;
        Line catches; ///< The share that it sends on of the light that falls there.
        Line open;    ///< How much of the smoke and the glow is seen.
        Line through; ///< How much of the stars and the sparks is.
        Line bare;    ///< The share of a pixel that nothing covers yet.
    };

    std::array<Row, tile::height> rows{};
    bool hasVeil = false; ///< Without one it catches nothing and hides nothing, and those lines are not set.
};

} // namespace kamuro
