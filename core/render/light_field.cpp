#include "core/render/light_field.h"

#include "core/render/tile_kernels.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace kamuro {

LightField::LightField(QSize size)
    : m_grid(tile::Grid::covering(size)), m_trails({tile::stride, tile::height * m_grid.count()}),
      m_fresh({tile::stride, tile::height * m_grid.count()}), m_tiles(m_grid.count())
{
}

void LightField::begin(double kept)
{
    // The colour's alpha has 16 bits; QPainter's opacity would have 8.
    m_eraser = QColor::fromRgbF(0, 0, 0, static_cast<float>(1 - kept));
    for (TileState& state : m_tiles) {
        const bool hasTrails = state.hasTrails && kept > 0;
        state = {.hasTrails = hasTrails, .hasFresh = false, .awaitsFade = hasTrails && kept < 1};
    }
}

void LightField::fade(int index)
{
    QImage part = m_trails.part({0, index * tile::height, tile::width, tile::height});
    QPainter painter(&part);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillRect(part.rect(), m_eraser);
}

void LightField::drawTile(int index, std::span<const DabBatch> batches)
{
    TileState& state = m_tiles[index];
    if (std::exchange(state.awaitsFade, false))
        fade(index);
    const auto drawInto = [&](FloatImage& image, bool& lit, DabBins DabBatch::* bins) {
        float* pixels = image.row(index * tile::height);
        for (const DabBatch& batch : batches) {
            const std::vector<Dab>& dabs = (batch.*bins)[index];
            if (dabs.empty())
                continue;
            if (!std::exchange(lit, true))
                std::fill_n(pixels, tile::floats, 0.0F);
            drawDabs(dabs, m_grid.corner(index), pixels);
        }
    };
    drawInto(m_trails, state.hasTrails, &DabBatch::trails);
    drawInto(m_fresh, state.hasFresh, &DabBatch::fresh);
}

void LightField::draw(std::span<const DabBatch> batches, Crew& crew)
{
    crew.forEach(m_grid.count(), [&](int index) { drawTile(index, batches); });
}

void LightField::finish(std::span<const DabBatch> batches, FloatImage& reduced, Crew& crew)
{
    crew.forEach(m_grid.count(), [&](int index) {
        drawTile(index, batches);
        TileState& state = m_tiles[index];
        if (state.hasTrails) {
            state.hasTrails = sweepTrails(m_trails.row(index * tile::height),
                                          state.hasFresh ? m_fresh.row(index * tile::height) : nullptr);
        }
        const QPoint corner = m_grid.corner(index) / tile::reduction;
        float* small = reduced.row(corner.y()) + 4L * corner.x();
        if (const float* light = lightOf(index)) {
            reduceTile(light, small, reduced.rowFloats());
        } else {
            for (int row = 0; row < tile::height / tile::reduction; ++row)
                std::fill_n(small + row * reduced.rowFloats(), 4 * tile::width / tile::reduction, 0.0F);
        }
    });
}

const float* LightField::lightOf(int index) const
{
    if (m_tiles[index].hasFresh)
        return m_fresh.row(index * tile::height);
    return m_tiles[index].hasTrails ? m_trails.row(index * tile::height) : nullptr;
}

double LightField::trailLight() const
{
    double sum = 0;
    for (int y = 0; y < m_trails.height(); ++y) {
        if (m_tiles[y / tile::height].hasTrails)
            sum = std::accumulate(m_trails.row(y), m_trails.row(y) + 4L * tile::width, sum);
    }
    return sum;
}

} // namespace kamuro
