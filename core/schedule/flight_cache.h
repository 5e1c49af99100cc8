#pragma once

#include "core/base/worker_pool.h"
#include "core/schedule/schedule.h"
#include <map>
#include <span>

namespace kamuro {

using FlightRef = std::shared_ptr<const Flight>;

/// Some of the shot parts of a frame, with the flight of each.
struct FlownGroup {
    std::span<const ShotPart> shotParts;
    std::vector<FlightRef> flights;
    Range fraction; ///< The stretch of all the frame's shot parts that these are, from 0 to 1.
};

/// Keeps the flights that were used last. A flight is found by its preset and its launch, so an
/// edit costs only the shot parts that it changes, and moving a cue costs none.
class FlightCache {
public:
    static constexpr std::size_t usualBytes = 32UL * 1024 * 1024;
    static constexpr std::size_t usualMostBytes = 160UL * 1024 * 1024;

    /// Flights in use, or prepared for it, are kept beyond `bytes`. Those beyond `mostBytes` are flown again
    /// for every frame.
    explicit FlightCache(std::size_t bytes = usualBytes, std::size_t mostBytes = usualMostBytes)
        : m_budget(bytes), m_mostBytes(mostBytes)
    {
    }

    /// Hands the shot parts of a frame to `use` in groups of bounded memory, flying those that are new. There
    /// is at least one group, unless it is cancelled.
    void forEachGroup(const std::vector<ShotPart>& shotParts, WorkerPool& workers, const Progress& progress,
                      const std::function<void(const FlownGroup&)>& use);
    /// Flies a few of the shot parts that will soon be needed, one for each thread.
    void prepare(std::vector<ShotPart> shotParts, WorkerPool& workers, const Progress& progress = {});
    std::size_t bytes() const { return m_bytes; }

private:
    using Key = ShotPart::Key;
    struct Entry {
        FlightRef flight;
        std::size_t bytes = 0;
        quint64 lastUse = 0;
    };

    /// Gives nothing after a cancel.
    std::optional<std::vector<FlightRef>> fetch(std::span<const ShotPart> shotParts, WorkerPool& workers,
                                                const Progress& progress);
    void trim();

    std::map<Key, Entry> m_entries;
    std::size_t m_budget;
    std::size_t m_mostBytes;
    std::size_t m_bytes = 0;
    quint64 m_use = 0;
};

} // namespace kamuro
