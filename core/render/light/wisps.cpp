#include "core/render/light/wisps.h"

#include "core/base/rng.h"
#include <algorithm>
#include <array>

namespace kamuro {
namespace {

constexpr int wispsSide = 512;
/// The width of a texel, in the pixels of a picture of size 1.
constexpr double texelPixels = 1.4;
constexpr double wispContrast = 0.9;
/// The strength of each octave of billows over that of the one before.
constexpr double fineDetail = 0.6;
constexpr double largestBillow = 84;
constexpr int billowOctaves = 6;
/// The texels by which eddies of each size bend the billows, and the turns that each makes across the
/// texture.
constexpr std::array<std::pair<double, int>, 4> eddies{{{24, 2}, {9, 5}, {3.5, 11}, {1.5, 23}}};
/// How much brighter a billow is underneath, where most light comes from.
constexpr double underlighting = 0.5;

/// Adds a ball of smoke, in texels.
void addBillow(Plane& plane, QPointF centre, double radius, double strength)
{
    const QRect box =
        QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)).toAlignedRect();
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            const QPointF away = (QPointF(x, y) - centre) / radius;
            const double inside = std::max(0.0, 1 - QPointF::dotProduct(away, away));
            plane.row(y & (wispsSide - 1))[x & (wispsSide - 1)] +=
                static_cast<float>(strength * inside * (1 + underlighting * away.y()));
        }
    }
}

/// Drawn out into curls. Each shear keeps areas, so the mean stays.
Plane stirred(const Plane& billows)
{
    Plane plane({wispsSide, wispsSide});
    for (int y = 0; y < wispsSide; ++y) {
        for (int x = 0; x < wispsSide; ++x) {
            QPointF from(x, y);
            for (const auto& [reach, turns] : eddies) {
                from.rx() += reach * std::sin(tau * turns * from.y() / wispsSide + turns);
                from.ry() += 0.6 * reach * std::sin(tau * (turns - 1) * from.x() / wispsSide);
            }
            plane.row(y)[x] =
                billows.row(qRound(from.y()) & (wispsSide - 1))[qRound(from.x()) & (wispsSide - 1)];
        }
    }
    return plane;
}

/// Its mean is 1.
Plane wispsTexture()
{
    Plane plane({wispsSide, wispsSide});
    double mean = 0;
    for (int octave = 0; octave < billowOctaves; ++octave) {
        const double radius = std::ldexp(largestBillow, -octave);
        const double strength = std::pow(fineDetail, octave);
        const int cells = qRound(wispsSide / (1.3 * radius));
        for (int cell = 0; cell < cells * cells; ++cell) {
            const Rng rng = Rng(octave)[cell];
            const QPoint corner(cell % cells, cell / cells);
            const double own = radius * (0.5 + 0.8 * rng[2].unit());
            addBillow(plane, (corner + QPointF(rng[0].unit(), rng[1].unit()) * 1.4) * wispsSide / cells, own,
                      strength);
            mean += strength * pi / 2 * own * own / (wispsSide * wispsSide);
        }
    }
    plane = stirred(plane);
    double sum = 0;
    for (int y = 0; y < wispsSide; ++y) {
        for (int x = 0; x < wispsSide; ++x) {
            plane.row(y)[x] =
                static_cast<float>(std::exp(2 * std::tanh(wispContrast * (plane.row(y)[x] - mean) / 2)));
            sum += plane.row(y)[x];
        }
    }
    for (int y = 0; y < wispsSide; ++y) {
        for (int x = 0; x < wispsSide; ++x)
            plane.row(y)[x] *= static_cast<float>(wispsSide * wispsSide / sum);
        std::copy_n(plane.row(y), Plane::margin, plane.row(y) + wispsSide);
    }
    return plane;
}

} // namespace

Wisps wispsOf(const FramePlan& plan)
{
    static const Plane texture = wispsTexture();
    const Camera& camera = plan.view.camera;
    const Vec3 air = plan.shedding.air;
    const double usualPixels = std::max(1.0, texelPixels * plan.view.lens.size);
    const double pixels = std::max(1.0, usualPixels * camera.scale / plan.fixedScale);
    const double smear = plan.view.exposure.shutter / 8 * camera.scale;
    const QPointF step(1 / std::hypot(pixels, air.x * smear), 1 / std::hypot(pixels, 2 * air.y * smear));
    // It is pinned to the middle of the frame.
    const Vec3 way = plan.middle - camera.eye;
    const double depth = std::max(way.dot(camera.forward), camera.distance / 2);
    const QPointF pin = camera.centre + QPointF(std::atan2(way.dot(camera.right), depth),
                                                -std::atan2(way.dot(camera.up), depth)) *
                                            camera.focal;
    const double texelsInMetre = plan.fixedScale / usualPixels;
    const auto wrapped = [](double texels) { return texels - wispsSide * std::floor(texels / wispsSide); };
    return {&texture,
            {wrapped((0.5 - pin.x()) * step.x() - air.x * plan.time * texelsInMetre),
             wrapped((0.5 - pin.y()) * step.y() + air.y * plan.time * texelsInMetre)},
            step,
            static_cast<float>(1 / (1 + plan.view.exposure.shutter))};
}

} // namespace kamuro
