#include "core/render/developer.h"

#include "core/render/develop/compose_kernel.h"
#include "core/render/develop/linear_light.h"
#include "core/render/develop/metering.h"
#include "core/render/light/wisps.h"
#include <algorithm>

namespace kamuro {
namespace {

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

/// They show where the picture is darker, and where nothing has been painted over the sky.
void addNightStars(std::span<const StarPixel> stars, QPoint corner, const SceneTile* scene,
                   const Composition& composition)
{
    for (const StarPixel& star : stars) {
        const QPoint own = star.at - corner;
        if (scene != nullptr && scene->rows[own.y()].light[2][own.x()] != composition.sky[star.at.y()].blue)
            continue;
        const std::ptrdiff_t index = star.at.y() * composition.rowPixels + star.at.x();
        if (composition.exposed != nullptr) {
            const Light starLight = beforeClipping({star.color & RGB_MASK});
            Light& light = composition.exposed[index];
            light = {std::max(light.red, starLight.red), std::max(light.green, starLight.green),
                     std::max(light.blue, starLight.blue)};
            continue;
        }
        QRgb& pixel = composition.pixels[index];
        pixel = qRgb(std::max(qRed(pixel), qRed(star.color)), std::max(qGreen(pixel), qGreen(star.color)),
                     std::max(qBlue(pixel), qBlue(star.color)));
    }
}

/// Alpha is that of the recorded picture, so that both cover the same.
QImage linearPicture(const Composition& composition, QSize size, WorkerPool& workers)
{
    QImage picture(size, QImage::Format_RGBA32FPx4);
    uchar* const bytes = picture.bits();
    workers.forEach(picture.isNull() ? 0 : size.height(), [&](int y) {
        auto* row = reinterpret_cast<std::array<float, 4>*>(bytes + y * picture.bytesPerLine());
        for (int x = 0; x < size.width(); ++x) {
            const Light light = beforeSensor(composition.exposed[y * composition.rowPixels + x]);
            row[x] = {light.red, light.green, light.blue,
                      composition.transparent ? recorded(light).color().valueF() : 1};
        }
    });
    return picture;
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

const Underlay& Developer::makeUnderlay(const RenderSetup& setup, const FramePlan& plan,
                                        std::span<const SmokeSplat> smoke, Backdrop& backdrop)
{
    const ShowSettings& settings = setup.show->settings;
    const Lens& lens = plan.view.lens;
    const Light ambient = backdrop.ambient();
    // What a small picture takes from the flames still falls on the smoke and the land.
    Underlay& underlay =
        m_glow.blur({tile::reduction / plan.view.camera.scale, settings.glow, lens.aperture / lens.flameGain,
                     backdrop.hasAir() ? HUGE_VAL : airlessGlowMetres},
                    {.haze = &backdrop.haze(),
                     .reliefPixels = std::clamp(qRound(lens.size), 1, 4),
                     .ambient = {ambient.red, ambient.green, ambient.blue},
                     .metered = static_cast<float>(meteredGain(m_glow.source(), setup.shutter)),
                     .exposure = static_cast<float>(std::exp2(settings.exposure))},
                    smoke, m_workers);

    backdrop.light(m_glow.source(), underlay.flux, {plan.time, plan.view.exposure.shutter}, m_workers);
    std::ranges::for_each(underlay.glow, repeatEdges);
    std::ranges::for_each(underlay.falling, repeatEdges);
    repeatEdges(underlay.smoke);
    repeatEdges(underlay.gain);
    return underlay;
}

QImage Developer::develop(const RenderSetup& setup, const FramePlan& plan, const LightField& light,
                          std::span<const SmokeSplat> smoke, Backdrop& backdrop)
{
    const bool transparent = setup.background == Background::Transparent;
    QImage& picture = freePicture(plan.view.camera.size,
                                  transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    const std::vector<float> lensBlur = plan.view.lens.blur();
    const qsizetype rowPixels = picture.bytesPerLine() / qsizetype{sizeof(QRgb)};
    std::vector<Light> exposed(setup.isLinear ? rowPixels * picture.height() : 0);
    const Composition composition{.underlay = &makeUnderlay(setup, plan, smoke, backdrop),
                                  .lensBlur = lensBlur,
                                  .wisps = plan.smoking.empty() ? Wisps() : wispsOf(plan),
                                  .grain = backdrop.hasAir() ? grainLevels : 0,
                                  .sky = backdrop.sky(),
                                  .transparent = transparent,
                                  .pixels = reinterpret_cast<QRgb*>(picture.bits()),
                                  .rowPixels = rowPixels,
                                  .exposed = setup.isLinear ? exposed.data() : nullptr};
    const tile::Grid grid = light.grid();
    m_workers.forEach(grid.rows, [&](int row) {
        backdrop.paintRow(row, [&](int index, const SceneTile* scene) {
            composeTile(composition, grid.corner(index), light.lightAround(index), scene);
            addNightStars(backdrop.starsIn(index), grid.corner(index), scene, composition);
        });
    });
    return setup.isLinear ? linearPicture(composition, picture.size(), m_workers) : picture;
}

} // namespace kamuro
