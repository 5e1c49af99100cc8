#pragma once

#include "core/base/worker_pool.h"
#include "core/sim/schedule.h"
#include "core/sim/smoke.h"
#include <map>

namespace kamuro {

/// The smoke of a piece.
struct SmokeInAir {
    const Piece* piece = nullptr;
    const Smoke* smoke = nullptr;
};

/// Keeps the smoke of the pieces that the last frame needed.
class SmokeCache {
public:
    /// Unless `whole`, only of the pieces that it has kept. It gives none after a cancel.
    std::vector<SmokeInAir> fetch(const std::vector<Piece>& pieces, bool whole, WorkerPool& workers,
                                  const Progress& progress = {});

private:
    using Key = std::tuple<PresetRef, Launch, Part>;

    std::map<Key, Smoke> m_smokes;
};

} // namespace kamuro
