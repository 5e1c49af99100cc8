#include "core/render/scenery/night_sky.h"

#include "core/base/rng.h"
#include "core/render/image/noise.h"
#include "core/render/image/tile.h"

#include <algorithm>

namespace kamuro {
namespace {

// The fractions of the light that falls on it which the air scatters.
constexpr double clearHaze = 0.018;
constexpr double groundHaze = 0.13;
constexpr double cloudHaze = 0.04;

} // namespace

Light skyLight(const Scene& scene, double h)
{
    const auto fading = [h](double height) { return static_cast<float>(std::exp(-std::abs(h) / height)); };
    const auto dusk = static_cast<float>(scene.dusk * scene.dusk);
    const Light night = lightOf({0x030306}) +
                        lightOf({0x060912}) * (fading(0.22) * static_cast<float>(1 + 1.5 * scene.moon)) +
                        lightOf({0x0e0d14}) * fading(0.05);
    const Light twilight = lightOf({0x16306e}) * fading(0.3) + lightOf({0x3c5a78}) * fading(0.09) +
                           lightOf({0xd06a28}) * fading(0.035);
    return night + twilight * dusk +
           (scene.type == SceneType::City ? lightOf({0x2a1c1c}) * fading(0.06) : Light());
}

double nightLight(const Scene& scene)
{
    return 0.9 + 0.8 * scene.moon + 2 * scene.dusk;
}

void paintMoon(Panorama& panorama, double phase, const QRectF& outline)
{
    // It stands in the upper left of the picture of an unmoved camera.
    const double radius = 0.0095 * panorama.unit;
    const QPointF centre(panorama.xOf(-0.39 * outline.width() / std::max(outline.width(), outline.height())),
                         panorama.yOf(0.68 * outline.height() / std::max(outline.width(), outline.height())));
    const Vec3 sun = Vec3{std::sin(pi * phase), 0, -std::cos(pi * phase)}.rotated(-0.45);
    constexpr double halo = 11;
    const QPointF reach(halo * radius, halo * radius);
    const QRect pixels =
        (QRectF(centre - reach, centre + reach) & QRectF(panorama.paint.rect())).toAlignedRect();
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            const QPointF at = (QPointF(x + 0.5, y + 0.5) - centre) / radius;
            const double out = std::hypot(at.x(), at.y());
            const double glow =
                phase * (26 * std::pow(std::max(0.0, 1 - out / halo), 3) + 50 * phase * std::exp(-out));
            panorama.blend(x, y, {0.8 * glow, 0.9 * glow, 1.1 * glow, 0, 1});
            if (const double fraction = std::clamp((1 - out) * radius + 0.5, 0.0, 1.0); fraction > 0) {
                const Vec3 normal{at.x(), -at.y(), std::sqrt(std::max(0.0, 1 - out * out))};
                const double seas =
                    std::clamp(0.88 + 0.5 * cloudNoise(2.1 * at.x() + 7, 2.1 * at.y() + 3, 4, 71), 0.62, 1.0);
                const double level =
                    std::max(1.15 * glow + 9 * seas,
                             255 * seas * std::clamp(5 * normal.dot(sun) + 0.7 * phase, 0.0, 1.0));
                panorama.blend(x, y, {level, 0.97 * level, 0.9 * level, 0.01, 1}, fraction);
            }
        }
    }
}

void paintHaze(Plane& haze, const Panorama& panorama, double strength)
{
    for (int y = 0; y < haze.height() && !panorama.progress.isCancelled(); ++y) {
        const double h = std::max(0.0, panorama.hAt((y + 0.5) * tile::reduction));
        const double low = clearHaze + groundHaze * std::exp(-h / 0.06);
        for (int x = 0; x < haze.width(); ++x) {
            const double cloud = cloudNoise(panorama.uAt((x + 0.5) * tile::reduction) * 2.2 / (h + 0.35),
                                            7 * std::log(h + 0.08), 4, 81);
            haze.row(y)[x] =
                static_cast<float>(strength * (low + cloudHaze * std::min(1.0, 8 * h) *
                                                         std::pow(std::max(0.0, cloud + 0.1), 1.5)));
        }
    }
}

std::vector<StarPixel> starsOf(const Scene& scene, const Panorama& panorama)
{
    constexpr int mostStars = 9000;
    const double glare = (1 - 0.8 * scene.dusk) * (scene.type == SceneType::City ? 0.6 : 1);
    std::vector<StarPixel> pixels;
    for (int star = 0; star < mostStars * scene.stars; ++star) {
        const Rng rng = Rng(91)[star];
        const double h = 1.3 * rng[0].unit();
        const QPointF at(panorama.xOf(2.2 * rng[1].signedUnit()) - 0.5, panorama.yOf(h) - 0.5);
        // The first are the brightest, and all dim toward the horizon.
        const double level = glare * std::min(220.0, 2000 / std::pow(star + 20.0, 0.4)) *
                             std::min(1.0, h / 0.16) * std::min(1.0, std::sqrt(panorama.unit / 1900));
        const double warmth = 0.16 * rng[2].signedUnit();
        for (const QPoint corner : {QPoint(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            const QPoint pixel =
                QPoint(static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y()))) + corner;
            if (!panorama.paint.rect().contains(pixel) || qAlpha(panorama.paint.pixel(pixel)) > 0)
                continue;
            const double own =
                level * std::sqrt((1 - std::abs(at.x() - pixel.x())) * (1 - std::abs(at.y() - pixel.y())));
            pixels.push_back({pixel, qRgb(qRound(own * (0.95 + warmth)), qRound(own * 0.95),
                                          qRound(own * (1.05 - warmth)))});
        }
    }
    std::ranges::sort(pixels, {}, [](const StarPixel& pixel) { return pixel.at.y(); });
    return pixels;
}

} // namespace kamuro
