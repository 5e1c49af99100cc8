#include "core/render/scenery/backdrop.h"

#include "core/render/image/noise.h"
#include "core/render/image/tile.h"
#include "core/render/scenery/landscapes.h"

#include <algorithm>

namespace kamuro {
namespace {

void paintLand(Panorama& panorama, const Scene& scene)
{
    const double night = nightLight(scene);
    if (scene.type == SceneType::Field)
        paintFarmland(panorama, night);
    else if (scene.type == SceneType::City)
        paintSkyline(panorama, night);
    else
        paintMountains(panorama, night, scene.type == SceneType::Lake ? 0.085 : 0.16);
    scene.hasWater() ? paintWater(panorama) : paintMeadow(panorama, night);
}

std::vector<bool> paintedTiles(Panorama& panorama)
{
    const tile::Grid grid = tile::Grid::covering(panorama.paint.size());
    std::vector<bool> painted(grid.count());
    for (int y = 0; y < panorama.paint.height(); ++y) {
        for (int column = 0; column < grid.columns; ++column) {
            const QRgb* paint = &pixelOf(panorama.paint, column * tile::width, y);
            const QRgb* surface = &pixelOf(panorama.surface, column * tile::width, y);
            QRgb marks = 0;
            for (int x = 0; x < tile::width; ++x)
                marks |= paint[x] | (surface[x] ^ bareSurface);
            if (marks != 0)
                painted[y / tile::height * grid.columns + column] = true;
        }
    }
    return painted;
}

} // namespace

Backdrop::Backdrop(const Scene& scene, const Photo& photo, const Camera& camera, const Progress& progress)
    : hasAir(scene.type != SceneType::Black), sky(camera.size.height()), panorama(camera, progress),
      haze(tile::Grid::covering(camera.size).reducedSize()), m_groundY(camera.groundY())
{
    if (scene.type == SceneType::Photo && !photo.picture.isNull()) {
        paintPhoto(panorama, photo, camera.outline, scene.brightness);
        paintHaze(haze, panorama, 0.8);
        ambient = lightOf({0x0c0d12});
    } else if (hasAir) {
        const bool isPlain = scene.type == SceneType::Plain || scene.type == SceneType::Photo;
        for (int y = 0; y < camera.size.height(); ++y) {
            const double h = panorama.hAt(y + 0.5);
            const Light below = scene.hasWater()
                                    ? skyLight(scene, 1.6 * h) * static_cast<float>(0.6 / (1 - 9 * h))
                                    : lightOf({0x030306});
            sky[y] = h >= 0 ? skyLight(scene, h) : below;
        }
        if (scene.moon > 0)
            paintMoon(panorama, scene.moon, camera.outline);
        if (!isPlain)
            paintLand(panorama, scene);
        paintHaze(haze, panorama, isPlain ? 0.6 : 1);
        stars = starsOf(scene, panorama);
        ambient = lightOf({0x0b0c11}) * static_cast<float>(nightLight(scene)) + skyLight(scene, 0.1) * 0.4F;
    }
    if (scene.hasWater())
        water = {
            static_cast<int>(std::clamp<double>(std::ceil(m_groundY / tile::reduction), 0, haze.height())),
            haze.height()};
    painted = paintedTiles(panorama);
    panorama.progress = {};
}

void Backdrop::reflect(const Planes& light, Underlay& underlay, double time, Rows rows) const
{
    // Rough water draws the whole sky toward the viewer, and smears each light up and down.
    constexpr double squeeze = 3.1;
    constexpr int tapsInRow = 12;
    for (int y = rows.first; y < rows.end; ++y) {
        const double depth = ((y + 0.5) * tile::reduction - m_groundY) / panorama.unit;
        const double along = 45 * std::log(1 + depth / 0.09);
        const double sway =
            smoothNoise(along, 1.3 * time, 64) + 0.5 * smoothNoise(2.3 * along, 1.9 * time, 65);
        const double shift = sway * (0.0006 + 0.03 * depth) * panorama.unit / tile::reduction;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            std::vector<Tap> taps;
            for (int tap = 0; tap < tapsInRow; ++tap) {
                const double height = depth * squeeze * (0.45 + 1.2 * (tap + 0.5 + 0.3 * sway) / tapsInRow);
                const double row = (m_groundY - height * panorama.unit) / tile::reduction;
                if (row < 0 || row >= water.first)
                    continue;
                taps.push_back({light[channel].row(static_cast<int>(row)), 0.12F / tapsInRow});
                taps.push_back({underlay.glow[channel].row(static_cast<int>(row)), 1.2F / tapsInRow});
            }
            sumTaps(taps, static_cast<float>(shift), underlay.glow[channel].row(y), haze.width());
        }
    }
}

} // namespace kamuro
