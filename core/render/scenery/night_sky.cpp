#include "core/render/scenery/night_sky.h"

#include "core/base/rng.h"
#include "core/render/look/view.h"
#include "core/render/scenery/scenery_kernels.h"
#include <QtMath>

namespace kamuro {
namespace {

// The fractions of the light that falls on it which the air scatters.
constexpr double clearHaze = 0.018;
constexpr double groundHaze = 0.05;
constexpr double cloudHaze = 0.2;
/// The focal length of the usual fixed camera, in the pixels of a picture of size 1.
constexpr double usualFocal = 5760;

/// Directions of stars in the upper hemisphere, brightest first.
const std::vector<std::array<float, 3>>& nightStars()
{
    constexpr int count = 60'000;
    static const auto stars = [] {
        std::vector<std::array<float, 3>> ways;
        for (int star = 0; star < count; ++star) {
            const Vec3 way = Rng(91)[star].direction();
            ways.push_back(
                {static_cast<float>(way.x), static_cast<float>(std::abs(way.y)), static_cast<float>(way.z)});
        }
        return ways;
    }();
    return stars;
}

} // namespace

NightSky::NightSky(const Scene& scene)
{
    const auto dusk = static_cast<float>(scene.dusk * scene.dusk);
    const auto moon = static_cast<float>(scene.moon);
    const float city = scene.hasCityLights() ? 1 : 0;
    // The sky's blue fades with the dusk.
    const auto blueness = static_cast<float>(std::min(1.0, 0.35 + 6.5 * scene.dusk));
    m_bands = {{lightOf({0x030306}), HUGE_VALF},
               {lightOf({0x05101e}) * blueness + lightOf({0x060912}) * moon + lightOf({0x10225a}) * dusk +
                    lightOf({0x06060a}) * city,
                0.25F},
               {lightOf({0x060912}) * (blueness + 0.5F * moon) + lightOf({0x122a5a}) * dusk +
                    lightOf({0x0f0d14}) * city,
                0.08F},
               {lightOf({0x3c5a78}) * dusk + lightOf({0x09090e}) + lightOf({0x2a1c1c}) * city, 0.035F},
               {lightOf({0xd06a28}) * dusk, 0.014F}};
    m_ambient =
        lightOf({0x0e1018}) * (0.7F + 1.6F * moon) + lightOf({0x28385a}) * dusk + lightOf({0x14100e}) * city;
}

Light NightSky::at(double elevation) const
{
    Light sum;
    for (const Band& band : m_bands)
        sum = sum + band.light * std::exp(-static_cast<float>(std::abs(elevation)) / band.elevation);
    return sum;
}

void addMoon(std::vector<Decal>& decals, const Camera& camera, double phase, double ratio)
{
    constexpr double moonRadians = 0.0034;
    constexpr double haloRadii = 11;
    const Vec3 way = Vec3{-0.13 * std::min(1.0, ratio), 0.21 / std::max(1.0, ratio), -1}.unit();
    if (phase == 0 || way.dot(camera.forward) < 0.1)
        return;
    const QPointF at = camera.project(camera.eye + way * 1e6);
    const double radius = std::max(moonRadians * camera.focal, 9 * Lens(camera).size);
    const auto add = [&](const auto& form, double reach) {
        const QRect box =
            (QRectF(at - QPointF(reach, reach), at + QPointF(reach, reach)) & QRectF({}, camera.size))
                .toAlignedRect();
        if (!box.isEmpty())
            decals.push_back({form, box, HUGE_VALF});
    };
    const auto x = static_cast<float>(at.x());
    const auto y = static_cast<float>(at.y());
    const auto pixels = static_cast<float>(radius);
    add(decal::Lamp{x,
                    y,
                    1,
                    static_cast<float>(haloRadii * radius),
                    {},
                    Light{0.03F, 0.036F, 0.048F} * static_cast<float>(phase * phase)},
        haloRadii * radius);
    add(decal::Moon{x, y, pixels, static_cast<float>(phase)}, radius + 1);
}

void paintHaze(std::span<float> haze, const Camera& camera, int row, double elevation, double strength)
{
    // The clouds lie on a dome that is flat overhead and bends down toward the horizon.
    constexpr double bend = 0.05;
    constexpr double cloudsInHeight = 2.6;

    const Vec3 ray = camera.rayAt({0, 1.0 * row});
    const double reach = cloudsInHeight / (std::max(ray.y, 0.0) + bend);
    const Vec3 step = camera.right * (reach * tile::reduction / camera.focal);
    paintHazeRow(haze,
                 strength * (clearHaze * (elevation > 0 ? 1 : std::exp(30 * elevation)) +
                             groundHaze * std::exp((0.012 - std::hypot(elevation, 0.012)) / 0.02)),
                 strength * cloudHaze * std::min(1.0, 14 * elevation), QPointF(ray.x, ray.z) * reach,
                 {step.x, step.z});
}

void placeNightStars(std::vector<std::vector<StarPixel>>& tiles, const Scene& scene, const Camera& camera)
{
    constexpr double mostRanks = 9000;
    const double size = Lens(camera).size;
    const double glare =
        (1 - 0.8 * scene.dusk) * (scene.hasCityLights() ? 0.6 : 1) * std::min(1.0, std::sqrt(size));
    const double ranksInStar = 0.15 * std::pow(std::max(1.0, usualFocal * size / camera.focal), 2);
    const double count =
        std::min(mostRanks * scene.stars / ranksInStar, static_cast<double>(nightStars().size()));
    const tile::Grid grid = tile::Grid::covering(camera.size);
    const QRect picture({}, camera.size);
    for (int star = 0; star < count; ++star) {
        const auto [x, y, z] = nightStars()[star];
        const Vec3 seen = camera.homogeneous({x, y, z});
        if (seen.x <= 0 || seen.y <= 0 || seen.x >= picture.width() * seen.z ||
            seen.y >= picture.height() * seen.z)
            continue;
        const QPointF at(seen.x / seen.z - 0.5, seen.y / seen.z - 0.5);
        // All dim toward the horizon, and the faintest fade out.
        const double level = glare * std::min(220.0, 2000 / std::pow(star * ranksInStar + 20, 0.4)) *
                             std::min(1.0, y / 0.055) * std::min(1.0, 5 * (1 - star / count));
        const double warmth = 0.16 * Rng(star).signedUnit();
        for (const QPoint corner : {QPoint(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            const QPoint pixel = QPoint(qFloor(at.x()), qFloor(at.y())) + corner;
            const double own =
                level * std::sqrt((1 - std::abs(at.x() - pixel.x())) * (1 - std::abs(at.y() - pixel.y())));
            if (picture.contains(pixel))
                tiles[pixel.y() / tile::height * grid.columns + pixel.x() / tile::width].push_back(
                    {pixel,
                     qRgb(qRound(own * (0.95 + warmth)), qRound(own * 0.95), qRound(own * (1.05 - warmth)))});
        }
    }
}

} // namespace kamuro
