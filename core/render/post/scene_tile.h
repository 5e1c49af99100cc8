#pragma once

#include "core/render/image/tile.h"
#include <array>

namespace kamuro {

using Line = std::array<float, tile::width>;

/// The scenery of one tile, painted from the nearest scene object to the farthest.
struct alignas(64) SceneTile {
    struct Row {
        std::array<Line, 3> light;
        Line reflectance;     ///< The fraction of the fireworks' light that it reflects.
        Line smokeVisibility; ///< The visible fraction of the smoke and the glow.
        Line starVisibility;  ///< The visible fraction of the stars and the sparks.
        Line bare;            ///< The share of a pixel that nothing covers yet.
    };

    std::array<Row, tile::height> rows{};
    /// If false, it reflects and hides nothing: `reflectance`, `smokeVisibility` and `starVisibility` are
    /// unset.
    bool hasOcclusion = false;
};

} // namespace kamuro
