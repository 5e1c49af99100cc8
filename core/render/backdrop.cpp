#include "core/render/backdrop.h"

#include <algorithm>

namespace kamuro {

std::vector<BackdropRow> backdropOf(const Camera& camera, Background background)
{
    std::vector<BackdropRow> rows(camera.size.height());
    if (background == Background::Transparent)
        return rows;

    const Light zenith = lightOf({0x02030a});
    const Light dusk = lightOf({0x070e24});
    const Light haze = lightOf({0x110f1a});
    const Light nearGround = lightOf({0x020204});
    const Light farGround = lightOf({0x05060b});
    const double groundLine = camera.project({}).y();
    for (int y = 0; y < camera.size.height(); ++y) {
        // The sky darkens with the angle above the ground, whatever the size of the show.
        const double rise = std::abs(groundLine - (y + 0.5)) / (camera.scale * camera.eye.z);
        const auto fading = [&](double angle) { return static_cast<float>(std::exp(-rise / angle)); };
        const Light sky = zenith + dusk * fading(0.075) + haze * fading(0.016);
        const auto skyShare = static_cast<float>(std::clamp(groundLine - y, 0.0, 1.0));
        rows[y] = {(nearGround + farGround * fading(0.005)).towards(sky, skyShare),
                   std::lerp(0.15F + 0.35F * fading(0.005), 1.0F, skyShare)};
    }
    return rows;
}

} // namespace kamuro
