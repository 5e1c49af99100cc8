#include "core/render/developer.h"

#include "core/render/develop/compose_kernel.h"
#include "core/render/develop/metering.h"
#include "core/render/light/wisps.h"
#include <algorithm>

namespace kamuro {
namespace {

constexpr double ripplesASecond = 0.55;
constexpr float grainLevels = 1.5;
/// Without a sky there is no air to light, and a wider glow would show the edges of the picture.
constexpr double airlessGlowMetres = 12;

/// Enlarging reads one pixel beyond each end of a row.
void repeatEdges(Plane& plane)
{
    for (int y = 0; y < plane.height(); ++y) {
        plane.row(y)[-1] = plane.row(y)[0];
        plane.row(y)[plane.width()] = plane.row(y)[plane.width() - 1];
    }
}

} // namespace

Developer::Developer(QSize size, WorkerPool& workers)
    : m_workers(workers), m_glow(tile::Grid::covering(size).reducedSize())
{
}

QImage& Developer::freePicture(QSize size, QImage::Format format)
{
    auto* const found = std::ranges::find_if(m_pictures, &QImage::isDetached);
    QImage& picture = found != m_pictures.end() ? *found : m_pictures[m_nextPicture++ % m_pictures.size()];
    if (!picture.isDetached() || picture.format() != format)
        picture = paddedPicture(size, format);
    return picture;
}

const Underlay& Developer::makeUnderlay(const RenderSetup& setup, double time,
                                        std::span<const SmokeSplat> smoke, const Backdrop& backdrop)
{
    const ShowSettings& settings = setup.show->settings;
    const Lens lens(setup.camera);
    // What a small picture takes from the flames still falls on the smoke and the land.
    Underlay& underlay =
        m_glow.blur({tile::reduction / setup.camera.scale, settings.glow, lens.aperture / lens.flameGain,
                     backdrop.hasAir ? HUGE_VAL : airlessGlowMetres},
                    {.haze = &backdrop.haze,
                     .reliefPixels = std::clamp(qRound(lens.size), 1, 4),
                     .ambient = {backdrop.ambient.red, backdrop.ambient.green, backdrop.ambient.blue},
                     .metered = static_cast<float>(meteredGain(m_glow.source(), setup.shutter)),
                     .exposure = static_cast<float>(std::exp2(settings.exposure))},
                    smoke, m_workers);

    constexpr int rowsInBand = 8;
    const Rows water = backdrop.water;
    m_workers.forEach((water.end - water.first + rowsInBand - 1) / rowsInBand, [&](int band) {
        const int first = water.first + band * rowsInBand;
        backdrop.reflect(m_glow.source(), underlay, time, {first, std::min(first + rowsInBand, water.end)});
    });
    std::ranges::for_each(underlay.glow, repeatEdges);
    std::ranges::for_each(underlay.falling, repeatEdges);
    repeatEdges(underlay.smoke);
    repeatEdges(underlay.gain);
    return underlay;
}

QImage Developer::develop(const RenderSetup& setup, const FramePlan& plan, const LightField& light,
                          std::span<const SmokeSplat> smoke, const Backdrop& backdrop)
{
    const bool transparent = setup.background == Background::Transparent;
    QImage& picture = freePicture(plan.view.camera.size,
                                  transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    const std::vector<float> lensBlur = plan.view.lens.blur();
    const Composition composition{
        .underlay = &makeUnderlay(setup, plan.time, smoke, backdrop),
        .lensBlur = lensBlur,
        .wisps = plan.smoking.empty() ? Wisps() : wispsOf(plan),
        .grain = backdrop.hasAir ? grainLevels : 0,
        .sky = backdrop.sky,
        .paint = reinterpret_cast<const QRgb*>(backdrop.panorama.paint.constBits()),
        .surface = reinterpret_cast<const QRgb*>(backdrop.panorama.surface.constBits()),
        .ripplePhase = static_cast<float>(tau * std::fmod(ripplesASecond * plan.time, 1)),
        .transparent = transparent,
        .pixels = reinterpret_cast<QRgb*>(picture.bits()),
        .rowPixels = picture.bytesPerLine() / qsizetype{sizeof(QRgb)}};
    const tile::Grid grid = light.grid();
    m_workers.forEach(grid.rows, [&](int row) {
        for (int index = row * grid.columns; index < (row + 1) * grid.columns; ++index)
            composeTile(composition, grid.corner(index), light.lightAround(index), backdrop.painted[index]);
    });
    for (const StarPixel& star : backdrop.stars) {
        QRgb& pixel = composition.pixels[star.at.y() * composition.rowPixels + star.at.x()];
        pixel = qRgb(std::max(qRed(pixel), qRed(star.color)), std::max(qGreen(pixel), qGreen(star.color)),
                     std::max(qBlue(pixel), qBlue(star.color)));
    }
    return picture;
}

} // namespace kamuro
