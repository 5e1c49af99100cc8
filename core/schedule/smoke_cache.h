#pragma once

#include "core/base/worker_pool.h"
#include "core/schedule/schedule.h"
#include "core/sim/smoke/smoke.h"
#include <map>

namespace kamuro {

/// The smoke of a shot part.
struct SmokeInAir {
    const ShotPart* shotPart = nullptr;
    std::span<const ParcelPacket> packets;
};

/// Keeps the smoke of the shot parts that the last frame needed.
class SmokeCache {
public:
    /// The smoke of each shot part, in at least `detail`, whose `since` is in seconds of the show. Unless
    /// `whole` is set, only cached smoke is returned. Empty after a cancel.
    std::vector<SmokeInAir> fetch(const std::vector<ShotPart>& shotParts, SmokeDetail detail, bool whole,
                                  WorkerPool& workers, const Progress& progress = {});

private:
    using Key = ShotPart::Key;

    struct Smoke {
        std::vector<ParcelPacket> packets;
        SmokeDetail detail{HUGE_VAL};
    };

    std::map<Key, Smoke> m_smokes;
};

} // namespace kamuro
