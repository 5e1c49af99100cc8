#include "core/render/air/blob_pyramid.h"

#include "core/render/post/plane_kernels.h"

namespace kamuro {
namespace {

/// A level has this many pixels outside the picture on each side, so that blobs come into view gradually.
constexpr float apronPixels = 1.5F;

void addPoint(Plane& plane, float x, float y, float value)
{
    // A point just outside is added at the edge, with a weight that falls with its distance.
    const float heldX = std::clamp(x, 0.0F, static_cast<float>(plane.width()) - 1.001F);
    const float heldY = std::clamp(y, 0.0F, static_cast<float>(plane.height()) - 1.001F);
    value *= std::max(0.0F, 1 - (std::abs(x - heldX) + std::abs(y - heldY)) / apronPixels);
    const auto column = static_cast<int>(heldX);
    const auto row = static_cast<int>(heldY);
    const float right = heldX - static_cast<float>(column);
    const float lower = value * (heldY - static_cast<float>(row));
    float* at = plane.row(row) + column;
    at[0] += (value - lower) * (1 - right);
    at[1] += (value - lower) * right;
    at[plane.stride()] += lower * (1 - right);
    at[plane.stride() + 1] += lower * right;
}

} // namespace

BlobPyramid::BlobPyramid(QSize size, int channels)
{
    constexpr int smallestSide = 4;
    for (; m_levels.size() < 2 || std::min(size.width(), size.height()) >= smallestSide;
         size = {(size.width() + 1) / 2, (size.height() + 1) / 2}) {
        Level& level = m_levels.emplace_back();
        for (int channel = 0; channel < channels; ++channel) {
            level.sharp.emplace_back(size);
            level.soft.emplace_back(size);
        }
    }
    m_batches.fill(std::vector<std::vector<Point>>(m_levels.size()));
}

void BlobPyramid::drawChannel(std::size_t channel)
{
    for (auto index = std::ssize(m_levels) - 1; index >= 0; --index) {
        Plane& sharp = m_levels[index].sharp[channel];
        Plane& soft = m_levels[index].soft[channel];
        const Rows rows{0, sharp.height()};
        std::fill_n(sharp.row(0), sharp.stride() * sharp.height() - Plane::margin, 0.0F);
        for (const auto& batch : m_batches) {
            for (const Point& point : batch[index])
                addPoint(sharp, point.x, point.y, point.values[channel]);
        }
        blurRows(sharp, soft, rows, BlurWidth::Three);
        if (index + 1 < std::ssize(m_levels))
            addEnlargedRows(soft, soft, 1, m_levels[index + 1].soft[channel], rows);
    }
}

std::span<const Plane> BlobPyramid::draw(WorkerPool& workers)
{
    workers.forEach(static_cast<int>(m_levels.front().soft.size()),
                    [this](int channel) { drawChannel(channel); });
    for (auto& batch : m_batches) {
        for (std::vector<Point>& level : batch)
            level.clear();
    }
    return m_levels.front().soft;
}

} // namespace kamuro
