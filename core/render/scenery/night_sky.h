#pragma once

#include "core/render/image/plane.h"
#include "core/render/image/tile.h"
#include "core/render/scenery/decals.h"

namespace kamuro {

/// The light of a scene's sky.
class NightSky {
public:
    explicit NightSky(const Scene& scene);

    /// The light at `elevation` radians above the horizon.
    Light at(double elevation) const;
    /// On a white surface.
    Light ambient() const { return m_ambient; }

private:
    struct Band {
        Light light;
        float elevation = 0; ///< The elevation at which the light has fallen to 1/e.
    };

    std::vector<Band> m_bands;
    Light m_ambient;
};

/// Places the moon in the upper left of the fixed camera's picture of aspect ratio `ratio`.
void addMoon(std::vector<Decal>& decals, const Camera& camera, double phase, double ratio);

/// Paints the fraction of light that the air scatters: haze, with thin cloud. It is for the reduced pixels of
/// one row of the picture, which is at `elevation`.
void paintHaze(std::span<float> haze, const Camera& camera, int row, double elevation, double strength);

/// One pixel of a background star.
struct StarPixel {
    QPoint at;
    QRgb color = 0;
};

/// A list for each tile. A longer lens shows fainter stars, so a picture always has about as many.
void placeNightStars(std::vector<std::vector<StarPixel>>& tiles, const Scene& scene, const Camera& camera);

} // namespace kamuro
