#pragma once

#include "core/base/worker_pool.h"
#include "core/schedule/schedule.h"
#include "core/sim/smoke/smoke.h"
#include <map>

namespace kamuro {

/// The smoke of a shot part.
struct SmokeInAir {
    const ShotPart* shotPart = nullptr;
    std::span<const Parcel> parcels;
};

/// Keeps the smoke of the shot parts that the last frame needed.
class SmokeCache {
public:
    /// In at least this detail, whose time is that of the show. Unless `whole`, only of the shot parts that
    /// it has kept. It gives none after a cancel.
    std::vector<SmokeInAir> fetch(const std::vector<ShotPart>& shotParts, SmokeDetail detail, bool whole,
                                  WorkerPool& workers, const Progress& progress = {});

private:
    using Key = ShotPart::Key;

    struct Smoke {
        std::vector<Parcel> parcels;
        SmokeDetail detail{HUGE_VAL};
    };

    std::map<Key, Smoke> m_smokes;
};

} // namespace kamuro
