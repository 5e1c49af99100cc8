#pragma once

#include "core/render/air/blob_kernels.h"
#include "core/render/air/light_grid.h"
#include "core/render/light/frame_plan.h"
#include "core/schedule/smoke_cache.h"

namespace kamuro {

/// How the smoke is lit.
struct SmokeLighting {
    const LightGrid* grid = nullptr;
    float gain = 1; ///< A factor on the grid's light.
    Light ambient;
};

/// Moves, projects and lights every `step`-th of the smokes, as blobs in a picture that is `reduction` times
/// smaller than the camera's. Their values are red, green and blue times the optical depth, then that depth.
void projectSmoke(const FramePlan& plan, std::span<const SmokeInAir> smokes, std::size_t step,
                  const SmokeLighting& lighting, int reduction, BlobBins& bins);

} // namespace kamuro
