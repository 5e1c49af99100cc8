#pragma once

#include "core/base/worker_pool.h"
#include "core/schedule/schedule.h"
#include "core/sim/smoke/smoke.h"
#include <unordered_map>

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
    /// Jobs that make the smoke of the first few of these shot parts, which will soon be needed. They must be
    /// done or dropped before the next call.
    std::vector<Job> prepare(std::span<const ShotPart> upcoming, SmokeDetail detail, std::size_t mostJobs,
                             const Progress& progress);

private:
    using Key = ShotPart::Key;

    struct Smoke {
        std::vector<ParcelPacket> packets;
        SmokeDetail detail{HUGE_VAL};
        bool isWanted = false; ///< Whether it outlives the next fetch.

        void make(const ShotPart& shotPart, SmokeDetail wanted, const Progress& progress);
        /// The packets that are seen from a time on, in seconds from the shot's effect.
        std::span<const ParcelPacket> seenAt(double time) const;
    };

    std::unordered_map<Key, Smoke, ShotPart::KeyHash> m_smokes;
};

} // namespace kamuro
