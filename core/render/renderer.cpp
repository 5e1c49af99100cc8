#include "core/render/renderer.h"

#include "core/model/limits.h"
#include "core/render/compose_kernel.h"
#include "core/render/flash_light.h"

#include <algorithm>

namespace kamuro {
namespace {

/// Dabs are drawn whenever this many have piled up, which bounds the memory of any frame.
constexpr std::size_t dabsInRound = 800'000;
/// A longer step is drawn as a seek: the fade's 16 bits could not say how little is left.
constexpr double longestStepHalfLives = 4;
constexpr double lookAheadSeconds = 0.6;

} // namespace

/// All that has the size of the picture.
struct Renderer::Surfaces {
    Surfaces(QSize size, int batchCount)
        : light(size), glow(light.grid().reducedSize()), batches(batchCount, DabBatch(light.grid()))
    {
    }

    /// A picture that nobody else holds any more. Fresh memory for each frame would cost a page fault
    /// for every 1,024 pixels.
    QImage& freePicture(QSize size, QImage::Format format)
    {
        const auto found = std::ranges::find_if(pictures, &QImage::isDetached);
        QImage& picture = found != pictures.end() ? *found : pictures[nextPicture++ % pictures.size()];
        if (!picture.isDetached() || picture.format() != format)
            picture = paddedPicture(size, format);
        return picture;
    }

    LightField light;
    Glow glow;
    std::vector<DabBatch> batches;
    std::array<QImage, 3> pictures;
    std::size_t nextPicture = 0;
};

Renderer::Renderer(int threads) : m_crew(threads) {}

Renderer::~Renderer() = default;

QImage Renderer::render(const Scene& scene, double time)
{
    const double halfLife = scene.show->settings.trail;
    const bool continues =
        scene == m_scene && time >= m_time && time - m_time <= longestStepHalfLives * halfLife;
    adopt(scene);
    m_surfaces->light.begin(continues ? std::exp2((m_time - time) / halfLife) : 0);
    drawLight(continues ? m_time : time - trailHalfLives * halfLife, time);
    m_time = time;
    return compose();
}

void Renderer::lookAhead()
{
    const double until = m_time + lookAheadSeconds;
    m_flights.prepare(piecesOf(shotsToDraw(m_time, until), m_time, until), m_crew);
}

double Renderer::trailLight() const
{
    return m_surfaces ? m_surfaces->light.trailLight() : 0;
}

void Renderer::adopt(const Scene& scene)
{
    if (scene.show != m_scene.show)
        m_schedule.follow(*scene.show);
    if (scene.camera.size != m_scene.camera.size) {
        m_surfaces.reset();
        m_surfaces = std::make_unique<Surfaces>(scene.camera.size, 2 * m_crew.size());
    }
    if (scene.camera != m_scene.camera || scene.background != m_scene.background)
        m_backdrop = backdropOf(scene.camera, scene.background);
    m_scene = scene;
}

std::vector<const Shot*> Renderer::shotsToDraw(double since, double time) const
{
    // A show past the limit of live stars still previews, without the shots that take it there.
    std::vector<const Shot*> shots = m_schedule.during(since, time);
    double alive = 0;
    std::erase_if(shots, [&](const Shot* shot) {
        if (shot->time > time || shot->time + shot->extent.burn <= time)
            return false;
        alive += shot->extent.starsAlive;
        return alive > limits::starsAlive;
    });
    return shots;
}

void Renderer::drawLight(double since, double time)
{
    const std::vector<Piece> pieces = piecesOf(shotsToDraw(since, time), since, time);
    const std::vector<FlightRef> flights = m_flights.flightsOf(pieces, m_crew);
    std::vector<BlockInView> blocks;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Shot& shot = *pieces[index].shot;
        const Flight& flight = *flights[index];
        const auto from = static_cast<float>(since - pieces[index].time);
        const auto now = static_cast<float>(time - pieces[index].time);
        for (const Flash& flash : flight.flashes)
            dabFlash(flash, shot.ground, now, m_scene.camera, m_surfaces->batches.front().fresh);
        for (const Cluster& cluster : flight.clusters) {
            for (const StarBlock& block : cluster.blocks) {
                const float earliest =
                    std::min(from, now - std::max(cluster.sparks.life, cluster.look.ribbon));
                if (block.firstBirth <= now && block.lastBirth + block.longestLife >= earliest)
                    blocks.push_back({&cluster, &block, shot.ground, flight.wind, from, now});
            }
        }
    }
    drawBlocks(blocks);
}

void Renderer::drawBlocks(const std::vector<BlockInView>& blocks)
{
    // Each batch takes every n-th block, so the order in which light adds up never varies.
    std::vector<DabBatch>& batches = m_surfaces->batches;
    std::vector<std::size_t> done(batches.size());
    std::atomic<int> particles = 0;
    const auto halfLife = static_cast<float>(m_scene.show->settings.trail);
    for (bool more = true; more;) {
        std::atomic<bool> cutShort = false;
        m_crew.forEach(static_cast<int>(batches.size()), [&](int index) {
            DabBatch& batch = batches[index];
            int drawn = 0;
            std::size_t next = index + done[index];
            for (; next < blocks.size() &&
                   batch.trails.count() + batch.fresh.count() < dabsInRound / batches.size();
                 next += batches.size()) {
                dabTrails(blocks[next], m_scene.camera, halfLife, batch.trails);
                drawn += dabParticles(blocks[next], m_scene.camera, batch.fresh);
            }
            done[index] = next - index;
            particles += drawn;
            if (next < blocks.size())
                cutShort = true;
        });
        more = cutShort;
        if (more)
            m_surfaces->light.draw(batches, m_crew);
        else
            m_surfaces->light.finish(batches, m_surfaces->glow.source(), m_crew);
        for (DabBatch& batch : batches) {
            batch.trails.clear();
            batch.fresh.clear();
        }
    }
    m_particles = particles;
}

QImage Renderer::compose()
{
    const Camera& camera = m_scene.camera;
    const bool transparent = m_scene.background == Background::Transparent;
    QImage& picture = m_surfaces->freePicture(camera.size, transparent ? QImage::Format_ARGB32_Premultiplied
                                                                       : QImage::Format_RGB32);
    // Without a sky there is no air to light, and a veil would show the edges of the picture.
    const double widestGlow = transparent ? 12 : HUGE_VAL;
    const FloatImage& glow = m_surfaces->glow.blur(tile::reduction / camera.scale,
                                                   m_scene.show->settings.glow, widestGlow, m_crew);
    const Composition composition{&glow, m_backdrop, transparent, reinterpret_cast<QRgb*>(picture.bits()),
                                  picture.bytesPerLine() / qsizetype{sizeof(QRgb)}};
    const LightField& light = m_surfaces->light;
    const tile::Grid grid = light.grid();
    m_crew.forEach(grid.rows, [&](int row) {
        for (int index = row * grid.columns; index < (row + 1) * grid.columns; ++index)
            composeTile(composition, grid.corner(index), light.lightOf(index));
    });
    return picture;
}

} // namespace kamuro
