#pragma once

#include "core/base/worker_pool.h"
#include "core/render/air/blob_kernels.h"

#include <span>

namespace kamuro {

/// Adds up soft round blobs. Each is a point in the two levels of a pyramid whose pixels are about its size,
/// so a wide one costs no more than a narrow one.
class BlobPyramid {
public:
    /// Different threads may fill different batches at the same time.
    static constexpr int batches = 16;

    /// Only the first `channels` of a blob's values are drawn.
    BlobPyramid(QSize size, int channels);

    /// Where sortBlobs() is to put the blobs of a batch.
    BlobBins& batch(int index) { return m_batches[index]; }
    /// Draws the blobs that were added since the last call, into a plane for each channel.
    std::span<const Plane> draw(WorkerPool& workers);

private:
    void addCoarser(std::size_t level, Rows rows);

    std::vector<std::vector<Plane>> m_levels;
    std::vector<BlobBins> m_batches;
};

} // namespace kamuro
