#include "core/render/post_processor.h"

#include "core/render/image/float_image.h"
#include "core/render/post/compose_kernel.h"
#include "core/render/post/linear_light.h"
#include "core/render/post/metering.h"
#include <algorithm>

namespace kamuro {
namespace {

/// The factor on the light of the fireworks at an exposure of 0.
constexpr double usualGain = 1.55;
/// The fractions of the site's light and of the ambient light that fall on the haze and the smoke.
constexpr float siteLightInHaze = 0.35F;
constexpr float ambientInHaze = 0.8F;
constexpr float ambientInSmoke = 0.3F;
/// Smoke is dimmed further by Metering::finale raised to this power.
constexpr double finaleDarkening = 1.4;
constexpr float grainLevels = 1.5;
/// Without a sky there is no air to light, and a wider glow would show the edges of the picture.
constexpr double airlessGlowMetres = 12;

/// Draws the background stars where the picture is darker than they are and no scenery covers the sky.
void addNightStars(std::span<const StarPixel> stars, QPoint corner, const SceneTile* scene,
                   const Composition& composition)
{
    for (const StarPixel& star : stars) {
        const QPoint own = star.at - corner;
        if (scene != nullptr && scene->rows[own.y()].light[2][own.x()] != composition.sky[star.at.y()].blue)
            continue;
        const std::ptrdiff_t index = star.at.y() * composition.rowPixels + star.at.x();
        if (composition.exposed != nullptr) {
            const Light starLight = lightOf({star.color & RGB_MASK});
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
    QImage picture =
        alignedImage(size, 4 * qsizetype{sizeof(float)} * size.width(), QImage::Format_RGBA32FPx4);
    uchar* const bytes = picture.bits();
    workers.forEach(size.height(), [&](int y) {
        auto* row = reinterpret_cast<std::array<float, 4>*>(bytes + y * picture.bytesPerLine());
        for (int x = 0; x < size.width(); ++x) {
            const Light light = composition.exposed[y * composition.rowPixels + x];
            row[x] = {light.red, light.green, light.blue,
                      composition.transparent ? recorded(light).color().valueF() : 1};
        }
    });
    return picture;
}

} // namespace

PostProcessor::PostProcessor(QSize size, WorkerPool& workers)
    : m_workers(workers), m_glow(tile::Grid::covering(size).reducedSize()),
      m_lightGrid(m_glow.source()[0].width()), m_underlay(m_glow.source()[0].size()),
      m_figureGlow(m_glow.source()[0].size()), m_smoke(size)
{
}

QImage& PostProcessor::freePicture(QSize size, QImage::Format format)
{
    auto* const found = std::ranges::find_if(m_pictures, &QImage::isDetached);
    QImage& picture = found != m_pictures.end() ? *found : m_pictures[m_nextPicture++ % m_pictures.size()];
    if (!picture.isDetached() || picture.format() != format)
        picture = paddedPicture(size, format);
    return picture;
}

void PostProcessor::makeUnderlay(const RenderSetup& setup, const FramePlan& plan, Gains gains, const Air& air,
                                 Backdrop& backdrop)
{
    const Camera& camera = plan.view.camera;
    m_glow.blur({tile::reduction / camera.scale, setup.show->settings.glow,
                 backdrop.hasAir() ? HUGE_VAL : airlessGlowMetres},
                m_underlay.glow, m_workers);
    m_figureGlow.add(plan, air.glows, {std::min(setup.show->settings.glow, 1.5), !backdrop.hasAir()},
                     m_underlay.glow, m_workers);
    Light flux;
    for (const LightSource& source : air.lights)
        flux = flux + source.flux * gains.falling;
    const Light onSite = Backdrop::siteLightOf(flux);
    const EvenLight even{onSite, onSite * siteLightInHaze +
                                     backdrop.ambient() * (ambientInHaze * std::min(1.0F, gains.stars))};
    m_lightGrid.fill(plan.view, air.lights, m_workers);
    inBands(m_underlay.glow[0], m_workers, [&](Rows rows) {
        m_lightGrid.flatten(m_underlay.falling, rows);
        lightAirRows(m_underlay, m_glow.source(), backdrop.haze(), gains, even, rows);
    });

    backdrop.light(m_glow.source(), flux, {plan.time, plan.view.exposure.shutter}, m_workers);
}

QImage PostProcessor::process(const RenderSetup& setup, const FramePlan& plan, const LightField& light,
                              const Air& air, Backdrop& backdrop, std::span<const Job> alongside)
{
    const Metering metering = meteringOf(m_glow.source(), setup.shutter, m_workers);
    const auto gain = static_cast<float>(metering.finale * metering.photograph *
                                         std::exp2(setup.show->settings.exposure) * usualGain);
    // The smoke and haze of a finale would fill the gaps between its stars, and hide its figures.
    const Gains gains{gain, gain * static_cast<float>(plan.view.lens.aperture *
                                                      std::pow(metering.finale, finaleDarkening))};
    makeUnderlay(setup, plan, gains, air, backdrop);

    const SmokeImage* smoke =
        air.smokes.empty()
            ? nullptr
            : &m_smoke.paint(plan, air.smokes,
                             {&m_lightGrid, gains.falling, backdrop.ambient() * ambientInSmoke}, m_workers);
    const bool transparent = setup.background == Background::Transparent;
    QImage& picture = freePicture(plan.view.camera.size,
                                  transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    const std::vector<float> lensBlur = plan.view.lens.blur();
    const qsizetype rowPixels = picture.bytesPerLine() / qsizetype{sizeof(QRgb)};
    m_exposed.resize(setup.isLinear ? rowPixels * picture.height() : 0);
    const Composition composition{.underlay = &m_underlay,
                                  .lensBlur = lensBlur,
                                  .smoke = smoke,
                                  .gain = gain,
                                  .grain = backdrop.hasAir() ? grainLevels : 0,
                                  .sky = backdrop.sky(),
                                  .transparent = transparent,
                                  .pixels = reinterpret_cast<QRgb*>(picture.bits()),
                                  .rowPixels = rowPixels,
                                  .exposed = setup.isLinear ? m_exposed.data() : nullptr};
    const tile::Grid grid = light.grid();
    // From the bottom, as the rows of scenery take the longest.
    m_workers.forEach(
        grid.rows,
        [&](int row) {
            backdrop.paintRow(grid.rows - 1 - row, [&](int index, const SceneTile* scene) {
                composeTile(composition, grid.corner(index), light.lightAround(index), scene);
                addNightStars(backdrop.starsIn(index), grid.corner(index), scene, composition);
            });
        },
        alongside);
    return setup.isLinear ? linearPicture(composition, picture.size(), m_workers) : picture;
}

} // namespace kamuro
