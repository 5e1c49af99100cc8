#pragma once

#include "core/base/worker_pool.h"
#include "core/schedule/schedule.h"
#include <span>
#include <unordered_map>

namespace kamuro {

using FlightRef = std::shared_ptr<const Flight>;

/// Some of the shot parts of a frame, with the flight of each.
struct FlownGroup {
    std::span<const ShotPart> shotParts;
    std::vector<FlightRef> flights;
    Range fraction; ///< Where this group starts and ends among the frame's shot parts, from 0 to 1.
};

/// Caches the most recently used flights, keyed by preset and launch. An edit recomputes only the shot parts
/// that it changes, and moving a cue recomputes none.
class FlightCache {
public:
    static constexpr std::size_t usualBytes = 32UL * 1024 * 1024;
    static constexpr std::size_t usualMostBytes = 160UL * 1024 * 1024;

    /// `bytes` is a soft limit, which flights in use or prepared may exceed. Flights that do not fit in
    /// `mostBytes` are recomputed for every frame.
    explicit FlightCache(std::size_t bytes = usualBytes, std::size_t mostBytes = usualMostBytes)
        : m_budget(bytes), m_mostBytes(mostBytes)
    {
    }

    /// Hands the shot parts of a frame to `use` in groups of bounded memory, flying those that are new. There
    /// is at least one group, unless it is cancelled.
    void forEachGroup(const std::vector<ShotPart>& shotParts, WorkerPool& workers, const Progress& progress,
                      const std::function<void(const FlownGroup&)>& use);
    /// Jobs that fly the first few of these shot parts, which will soon be needed. They must be done or
    /// dropped
    /// before the next call.
    std::vector<Job> prepare(std::span<const ShotPart> upcoming, std::size_t mostJobs,
                             const Progress& progress);
    std::size_t bytes() const { return m_bytes; }

private:
    using Key = ShotPart::Key;
    struct Entry {
        FlightRef flight; ///< Null until it has been flown whole.
        std::size_t bytes = 0;
        quint64 lastUse = 0;
    };

    /// Returns nullopt after a cancel.
    std::optional<std::vector<FlightRef>> fetch(std::span<const ShotPart> shotParts, WorkerPool& workers,
                                                const Progress& progress);
    void trim();

    std::unordered_map<Key, Entry, ShotPart::KeyHash> m_entries;
    std::size_t m_budget;
    std::size_t m_mostBytes;
    std::atomic<std::size_t> m_bytes = 0;
    quint64 m_use = 0;
};

} // namespace kamuro
