#include "core/render/light/light_field.h"

#include "core/render/light/tile_kernels.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace kamuro {
namespace {

void clearWithMargins(float* pixels)
{
    std::fill_n(pixels - tile::marginFloats, tile::floats + 2 * tile::marginFloats, 0.0F);
}

int firstRowOf(int tileIndex)
{
    return tileIndex * tile::rowsWithMargins + tile::margin;
}

} // namespace

LightField::LightField(QSize size)
    : m_grid(tile::Grid::covering(size)), m_trails({tile::stride, tile::rowsWithMargins * m_grid.count()}),
      m_earlyFresh({tile::stride, tile::rowsWithMargins * m_grid.count()}),
      m_packed(alignedImage({1, m_grid.count()}, sizeof(tile::Packed), QImage::Format_RGB32)),
      m_light(reinterpret_cast<tile::Packed*>(m_packed.bits())), m_tiles(m_grid.count())
{
    // Touch the pages in advance, or page faults would delay the frames of the first bursts. This is skipped
    // for pictures too large to play live, so that their dark tiles take no memory.
    constexpr qint64 mostLivePixels = 3840L * 2160;
    if (qint64{size.width()} * size.height() > mostLivePixels)
        return;
    for (int index = 0; index < m_grid.count(); ++index) {
        *m_trails.row(firstRowOf(index)) = 0;
        m_light[index].light = {};
    }
}

void LightField::begin(double kept)
{
    for (TileState& state : m_tiles) {
        const bool hasTrails = state.hasTrails && kept > 0;
        state = {.hasTrails = hasTrails, .wasLit = state.wasLit, .kept = hasTrails ? state.kept * kept : 1};
    }
}

void LightField::fadeIfDue(int index)
{
    // The threshold varies by tile, to spread the fades over several frames.
    TileState& state = m_tiles[index];
    if (state.kept > 0.3 + 0.05 * (index % 7))
        return;
    QImage part = m_trails.part({0, firstRowOf(index), tile::width, tile::height});
    QPainter painter(&part);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    // The colour's alpha has 16 bits; QPainter's opacity would have 8.
    painter.fillRect(part.rect(),
                     QColor::fromRgbF(0, 0, 0, static_cast<float>(1 - std::exchange(state.kept, 1))));
    painter.end();
    state.hasTrails = sweepTrails(m_trails.row(firstRowOf(index)));
}

void LightField::drawInto(float* pixels, bool& lit, double gain, int index,
                          std::span<const SplatBatch> batches, SplatBins SplatBatch::* bins)
{
    for (const SplatBatch& batch : batches) {
        if ((batch.*bins).isEmpty(index))
            continue;
        if (!lit)
            clearWithMargins(pixels);
        lit = true;
        (batch.*bins).draw(index, static_cast<float>(gain), pixels);
    }
}

void LightField::drawTrails(int index, std::span<const SplatBatch> batches)
{
    fadeIfDue(index);
    drawInto(m_trails.row(firstRowOf(index)), m_tiles[index].hasTrails, 1 / m_tiles[index].kept, index,
             batches, &SplatBatch::trails);
}

void LightField::draw(std::span<const SplatBatch> batches, WorkerPool& workers, const Progress& progress)
{
    workers.forEach(m_grid.count(), [&](int index) {
        if (progress.isCancelled())
            return;
        drawTrails(index, batches);

        drawInto(m_earlyFresh.row(firstRowOf(index)), m_tiles[index].hasEarlyFresh, 1, index, batches,
                 &SplatBatch::fresh);
    });
}

void LightField::finish(std::span<const SplatBatch> batches, Planes& reduced, WorkerPool& workers)
{
    workers.forEach(m_grid.count(), [&](int index) { finishTile(index, batches, reduced); });
}

void LightField::finishTile(int index, std::span<const SplatBatch> batches, Planes& reduced)
{
    // A frame drawn in one round puts its fresh light here, where it stays cached. It is zero between tiles.
    alignas(64) thread_local std::array<float, tile::floats + 2 * tile::marginFloats> scratch{};
    TileState& state = m_tiles[index];
    drawTrails(index, batches);
    float* fresh =
        state.hasEarlyFresh ? m_earlyFresh.row(firstRowOf(index)) : scratch.data() + tile::marginFloats;
    state.lit = state.hasTrails || state.hasEarlyFresh;
    for (const SplatBatch& batch : batches) {
        batch.fresh.draw(index, 1, fresh);

        state.lit = state.lit || !batch.fresh.isEmpty(index);
    }

    const QPoint corner = m_grid.corner(index) / tile::reduction;
    const bool wasLit = std::exchange(state.wasLit, state.lit);
    if (state.lit) {
        finishLight(state.hasTrails ? m_trails.row(firstRowOf(index)) : nullptr,
                    static_cast<float>(state.kept), fresh, {&m_light[index], &reduced, corner});
    } else if (wasLit) {
        for (Plane& plane : reduced) {
            for (int row = 0; row < tile::height / tile::reduction; ++row)
                std::fill_n(plane.row(corner.y() + row) + corner.x(), tile::width / tile::reduction, 0.0F);
        }
    }
}

tile::Neighbourhood LightField::lightAround(int index) const
{
    tile::Neighbourhood around{};
    for (int cell = 0; cell < 9; ++cell) {
        const int row = index / m_grid.columns + cell / 3 - 1;
        const int column = index % m_grid.columns + cell % 3 - 1;
        const int other = row * m_grid.columns + column;
        if (QRect(0, 0, m_grid.columns, m_grid.rows).contains(column, row) && m_tiles[other].lit)
            around[cell / 3][cell % 3] = &m_light[other];
    }
    return around;
}

void LightField::resampleTrails(const LightField& other, QSizeF scale, double gain, WorkerPool& workers)
{
    const auto lightAt = [&](int x, int y) {
        const int column = std::clamp(x, 0, other.m_grid.columns * tile::width - 1);
        const int row = std::clamp(y, 0, other.m_grid.rows * tile::height - 1);
        const int index = row / tile::height * other.m_grid.columns + column / tile::width;
        const TileState& state = other.m_tiles[index];
        const float* pixel =
            other.m_trails.row(firstRowOf(index) + row % tile::height) + 4L * (column % tile::width);
        return state.hasTrails ? Light{pixel[0], pixel[1], pixel[2]} * static_cast<float>(gain * state.kept)
                               : Light();
    };
    const auto pixelBefore = [](int own, double factor) {
        const double place = (own + 0.5) * factor - 0.5;
        return std::pair(qFloor(place), static_cast<float>(place - qFloor(place)));
    };
    workers.forEach(m_grid.count(), [&](int index) {
        const QPoint corner = m_grid.corner(index);
        float* const pixels = m_trails.row(firstRowOf(index));
        clearWithMargins(pixels);
        for (int y = 0; y < tile::height; ++y) {
            const auto [top, lower] = pixelBefore(corner.y() + y, scale.height());
            for (int x = 0; x < tile::width; ++x) {
                const auto [left, right] = pixelBefore(corner.x() + x, scale.width());
                const Light above = lightAt(left, top).towards(lightAt(left + 1, top), right);
                const Light light =
                    above.towards(lightAt(left, top + 1).towards(lightAt(left + 1, top + 1), right), lower);
                std::ranges::copy(std::array{light.red, light.green, light.blue},
                                  pixels + y * tile::rowFloats + 4L * x);
            }
        }
        m_tiles[index].hasTrails = sweepTrails(pixels);
    });
}

double LightField::trailLight() const
{
    double sum = 0;
    for (int index = 0; index < m_grid.count(); ++index) {
        for (int y = firstRowOf(index); m_tiles[index].hasTrails && y < firstRowOf(index) + tile::height; ++y)
            sum += m_tiles[index].kept *
                   std::accumulate(m_trails.row(y), m_trails.row(y) + 4L * tile::width, 0.0);
    }
    return sum;
}

} // namespace kamuro
