#pragma once

#include "core/base/worker_pool.h"
#include "core/render/image/float_image.h"
#include "core/render/image/plane.h"
#include "core/render/light/splat_bins.h"

#include "core/base/progress.h"
#include <span>

namespace kamuro {

/// The splats of one thread's share of a frame.
struct SplatBatch {
    explicit SplatBatch(tile::Grid grid) : trails(grid, *chunks), fresh(grid, *chunks) {}

    std::size_t bytes() const { return trails.bytes() + fresh.bytes(); }
    void sortLoose()
    {
        trails.sortLoose();
        fresh.sortLoose();
    }
    void clear()
    {
        trails.clear();
        fresh.clear();

        chunks->clear();
    }

    std::unique_ptr<SplatArena> chunks = std::make_unique<SplatArena>();
    SplatBins trails; ///< These stay, and fade.
    SplatBins fresh;  ///< These last one frame.
};

/// The linear light of a picture: the trails, and the particles drawn afresh over them.
/// Dark tiles cost no time.
class LightField {
public:
    explicit LightField(QSize size);

    tile::Grid grid() const { return m_grid; }
    /// Starts a frame, in which the trails keep this fraction of their light.
    void begin(double kept);
    /// Draws some of a frame's splats. After a cancel, the next begin() must be given 0.
    void draw(std::span<const SplatBatch> batches, WorkerPool& workers, const Progress& progress = {});
    /// Draws the last splats, and writes all the light to `reduced`, of the grid's reduced size.
    void finish(std::span<const SplatBatch> batches, Planes& reduced, WorkerPool& workers);

    tile::Neighbourhood lightAround(int index) const;
    /// The sum of the red, green and blue of all pixels of the trails.
    double trailLight() const;
    /// Takes over the trails of a field for another size of the same picture. `scale` is that size over this,
    /// and `gain` a factor on their light.
    void resampleTrails(const LightField& other, QSizeF scale, double gain, WorkerPool& workers);
    bool isDark() const { return std::ranges::none_of(m_tiles, &TileState::lit); }

private:
    struct TileState {
        bool hasTrails = false;
        bool hasEarlyFresh = false; ///< It has fresh light from draw(), before finish().
        bool lit = false;
        bool wasLit = true; ///< Its part of the reduced light may not be dark.
        /// A factor not yet applied to the trail pixels. Fades accumulate here for about a half-life, because
        /// applying one is the most expensive operation on a tile.
        double kept = 1;
    };

    void fadeIfDue(int index);
    void drawTrails(int index, std::span<const SplatBatch> batches);
    /// Draws one kind of the batches' splats, first clearing pixels that are not `lit` yet.
    static void drawInto(float* pixels, bool& lit, double gain, int index,
                         std::span<const SplatBatch> batches, SplatBins SplatBatch::* bins);
    void finishTile(int index, std::span<const SplatBatch> batches, Planes& reduced);

    tile::Grid m_grid;
    // Both are one tile wide, with the tiles one under another.
    FloatImage m_trails;
    FloatImage m_earlyFresh;
    QImage m_packed; ///< Owns the memory of `m_light`, one tile to a row.
    tile::Packed* m_light;
    std::vector<TileState> m_tiles;
};

} // namespace kamuro
