#pragma once

#include "core/render/develop/plane_kernels.h"
#include "core/render/light/frame_plan.h"
#include "core/sim/smoke_cache.h"

namespace kamuro {

/// The puffs and the haze of a frame, in the pixels of the reduced image.
std::vector<SmokeSplat> puffSplatsOf(const FramePlan& plan, std::span<const SmokeInAir> smokes,
                                     WorkerPool& workers);

} // namespace kamuro
