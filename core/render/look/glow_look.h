#pragma once

#include "core/model/color.h"
#include <array>

namespace kamuro {

/// One Gaussian component of the glow around a figure, for a fire of weight 1.
struct GlowSkirt {
    double metres = 0; ///< A standard deviation.
    double flux = 0;   ///< For a metre of the figure's line.
    double depth = 0;  ///< From 0 to 1: how far its colour is shifted from the fire's.

    /// The glow's colour. At a `depth` of 1 it is more saturated than the fire. Pink turns from coral to
    /// violet, gold to copper and silver to blue.
    Light lightOf(Light fire) const;
};

inline constexpr std::array nearSkirts{GlowSkirt{1.2, 0.6, 0}, GlowSkirt{2.8, 0.9, 0.3}};
constexpr std::array farSkirts{GlowSkirt{6, 0.75, 0.55}, GlowSkirt{16, 0.95, 1}};
/// The glow around the tails of flying stars.
constexpr GlowSkirt tailSkirt{10, 0.1, 0.6};
/// The size of the noise pattern that mottles the glow.
constexpr double glowCloudMetres = 28;

} // namespace kamuro
