#pragma once

#include "core/base/worker_pool.h"
#include "core/render/develop/plane_kernels.h"
#include "core/render/light/frame_plan.h"
#include "core/sim/smoke.h"
#include <map>

namespace kamuro {

/// Finds the smoke that hangs in the sky in a frame. It keeps the puffs of the shots that it needed last.
class SmokeScreen {
public:
    /// In the pixels of the reduced image. Unless `whole`, only of the shots that it has kept.
    std::span<const SmokeSplat> splatsOf(const FramePlan& plan, bool whole, WorkerPool& workers,
                                         const Progress& progress = {});

private:
    using Key = std::tuple<PresetRef, Launch, Part>;

    /// One for each piece; none after a cancel.
    std::vector<const Smoke*> fetch(const std::vector<Piece>& pieces, WorkerPool& workers,
                                    const Progress& progress);

    std::map<Key, Smoke> m_smokes;
    std::vector<SmokeSplat> m_splats;
};

} // namespace kamuro
