#include "core/render/scenery/reflections.h"

#include "core/render/image/tile.h"
#include "core/render/post/plane_kernels.h"
#include <QtMath>

namespace kamuro {
namespace {

/// How far the facets turn a ray up or down, in radians.
constexpr double lampSpread = 0.036;
constexpr double fireworkSpread = 0.15;
/// A light's core is clipped by the sensor but its reflection is not, so reflections need a gain.
constexpr double lampGain = 36;
constexpr double wallGain = 2.2;

} // namespace

float mirroredShareAt(double depression)
{
    return static_cast<float>(0.1 + 0.32 * std::exp(-depression / 0.22));
}

Reflections::Reflections(QSize reducedSize)
    : m_lamps(planesOf(reducedSize)), m_all(planesOf(reducedSize)), m_sums(planesOf(reducedSize))
{
}

int Reflections::firstRow(const Camera& camera) const
{
    return static_cast<int>(
        std::clamp<double>(camera.rowAt(0) / tile::reduction - 2, 0, m_lamps[0].height()));
}

void Reflections::addColumn(const MirroredLight& light, const Camera& camera)
{
    const Vec3 image{light.place.x, -light.place.y, light.place.z};
    const double metres = (image - camera.eye).dot(camera.ahead());
    if (metres < 5 || !camera.faces(image))
        return;
    const double scale = camera.focal / camera.depthOf(image) / tile::reduction;
    const double x = camera.project(image).x() / tile::reduction;
    const double halfWidth = std::max(0.5, light.width * scale / 2);
    const Plane& any = m_lamps[0];
    if (x + halfWidth <= 0 || x - halfWidth >= any.width())
        return;

    // It rises to its brightest at the mirror image, and never starts before the light's own foot.
    const double atImage = std::atan((camera.eye.y + light.place.y) / metres);
    const double spread = lampSpread + 0.25 * atImage;
    const double start =
        camera.rowAt(-std::max(std::atan(camera.eye.y / metres), atImage - spread)) / tile::reduction;
    const double peak = std::max(start + 0.5, camera.rowAt(-atImage) / tile::reduction);
    const double end = std::max(peak + 1, camera.rowAt(-atImage - spread) / tile::reduction);
    const double height = (light.width > 0 ? wallGain : lampGain) * mirroredShareAt(atImage) * scale * scale /
                          (halfWidth * (end - start));
    const int first = firstRow(camera);
    // The planes hold changes of slope here. Summing them twice down each column draws all columns at once.
    const auto bend = [&](double row, double slope) {
        const auto put = [&](int y, double amount) {
            if (y >= any.height())
                return;
            for (int column = std::max(0, qFloor(x - halfWidth));
                 column < std::min<double>(any.width(), x + halfWidth); ++column) {
                const Light share =
                    light.flux * static_cast<float>(amount * (std::min(x + halfWidth, column + 1.0) -
                                                              std::max<double>(x - halfWidth, column)));
                m_lamps[0].row(y)[column] += share.red;
                m_lamps[1].row(y)[column] += share.green;
                m_lamps[2].row(y)[column] += share.blue;
            }
        };
        const int above = static_cast<int>(std::clamp<double>(row + 0.5, first, any.height()));
        put(above, slope * (above + 0.5 - row));
        put(above + 1, slope * (row + 0.5 - above));
    };
    bend(start, height / (peak - start));
    bend(peak, -height / (peak - start) - height / (end - peak));
    bend(end, height / (end - peak));
}

void Reflections::mirrorLamps(std::span<const World* const> worlds, const Camera& camera)
{
    const Rows rows{firstRow(camera), m_lamps[0].height()};
    for (Plane& plane : m_lamps) {
        for (int y = rows.first; y < rows.end; ++y)
            std::fill_n(plane.row(y), plane.width(), 0.0F);
    }
    for (const World* world : worlds) {
        for (const MirroredLight& light : world->mirrored)
            addColumn(light, camera);
    }
    for (Plane& plane : m_lamps) {
        sumDownward(plane, plane, rows);
        sumDownward(plane, plane, rows);
    }
}

void Reflections::mirrorRow(int y, const Camera& camera, double siteMetres)
{
    const double depression = std::max(1e-4, -camera.elevationAt((y + 0.5) * tile::reduction));
    const double toSite = siteMetres - camera.eye.y / std::tan(depression);
    // At a grazing angle only the facets that lean toward the viewer are seen.
    const double middle = depression + 0.55 * fireworkSpread * std::exp(-depression / fireworkSpread);
    const auto rowOf = [&](double elevation) {
        const double height = toSite * std::tan(std::clamp(elevation, 0.0, radians(80)));
        return camera.rowAt(std::atan2(height - camera.eye.y, siteMetres)) / tile::reduction;
    };
    // Pairs of a row of `m_sums` and a weight. The difference of two rows gives the mean of those between.
    std::vector<std::pair<int, float>> sources;
    const auto addEnd = [&](double row, double weight) {
        const double held = std::clamp<double>(row - 1, 0, m_sums[0].height() - 1.001);
        const int above = static_cast<int>(held);
        sources.emplace_back(above, static_cast<float>(weight * (above + 1 - held)));
        sources.emplace_back(above + 1, static_cast<float>(weight * (held - above)));
    };
    for (const double spread : {0.3 * fireworkSpread, 0.65 * fireworkSpread, 1.2 * fireworkSpread}) {
        const double lower = rowOf(middle - spread) + 0.5;
        const double upper = rowOf(middle + spread) - 0.5;
        if (toSite > 0) {
            addEnd(lower, mirroredShareAt(depression) / (3 * (lower - upper)));
            addEnd(upper, -mirroredShareAt(depression) / (3 * (lower - upper)));
        }
    }
    std::vector<Tap> taps(sources.size() + 1);
    for (std::size_t channel = 0; channel < 3; ++channel) {
        std::ranges::transform(sources, taps.begin(), [&](const auto& source) {
            return Tap{m_sums[channel].row(source.first), source.second};
        });
        taps.back() = {m_lamps[channel].row(y), 1};
        sumTaps(taps, m_all[channel].row(y), m_all[channel].width());
    }
}

void Reflections::mirrorFireworks(const Planes& light, const Camera& camera, Vec3 site, WorkerPool& workers)
{
    constexpr int rowsInBand = 8;
    const int first = firstRow(camera);
    const int end = light[0].height();
    if (first == end)
        return;
    const double siteMetres = std::max((site - camera.eye).dot(camera.ahead()), 0.4 * camera.distance);
    workers.forEach(3, [&](int channel) { sumDownward(light[channel], m_sums[channel], {0, end}); });
    workers.forEach((end - first + rowsInBand - 1) / rowsInBand, [&](int band) {
        for (int y = first + band * rowsInBand; y < std::min(first + (band + 1) * rowsInBand, end); ++y)
            mirrorRow(y, camera, siteMetres);
    });
}

} // namespace kamuro
