#include "core/render/look/glow_look.h"

namespace kamuro {

Light GlowSkirt::lightOf(Light fire) const
{
    // What each part of the fire's colour adds, near the line and far from it.
    constexpr Light nearPink{0, 0.1F, -0.03F};
    constexpr Light farPink{0, 0.033F, 0.08F};
    constexpr Light farGold{0, -0.035F, 0.005F};
    constexpr Light farWhite{-0.85F, -0.76F, -0.1F};

    const float perRed = 1 / (fire.red + 1e-9F);
    const float white = std::min({fire.red, fire.green, fire.blue});
    const float pink = std::max(0.0F, fire.red - 3 * fire.green) * std::min(1.0F, 12 * fire.blue * perRed);
    const float goldShare = std::max(0.0F, std::min(fire.red, 2.5F * fire.green) - fire.blue) *
                            std::clamp(3 - 4 * fire.green * perRed, 0.0F, 1.0F);
    const Light far = fire + farPink * pink + farGold * goldShare + farWhite * white;
    return (fire + nearPink * pink).towards(far, static_cast<float>(depth)) * static_cast<float>(flux);
}

} // namespace kamuro
