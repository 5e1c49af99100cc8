#pragma once

#include "core/sim/crew.h"
#include "core/sim/flight.h"
#include "core/sim/schedule.h"

#include <map>

namespace kamuro {

using FlightRef = std::shared_ptr<const Flight>;

/// Keeps the flights that were used last. A flight is found by its preset and its launch, so an
/// edit costs only the pieces that it changes, and moving a cue costs none.
class FlightCache {
public:
    static constexpr std::size_t usualBytes = 32UL * 1024 * 1024;

    /// Flights in use, or prepared for it, are kept even beyond `bytes`.
    explicit FlightCache(std::size_t bytes = usualBytes) : m_budget(bytes) {}

    /// The flight of each piece, flying those that are new.
    std::vector<FlightRef> flightsOf(const std::vector<Piece>& pieces, Crew& crew);
    /// Flies a few of the pieces that will soon be needed, one for each thread.
    void prepare(std::vector<Piece> pieces, Crew& crew);
    std::size_t bytes() const { return m_bytes; }

private:
    using Key = std::tuple<PresetRef, Launch, Part>;
    struct Entry {
        FlightRef flight;
        std::size_t bytes = 0;
        quint64 lastUse = 0;
    };

    std::vector<FlightRef> fetch(const std::vector<Piece>& pieces, Crew& crew);
    void trim();

    std::map<Key, Entry> m_entries;
    std::size_t m_budget;
    std::size_t m_bytes = 0;
    quint64 m_use = 0;
};

} // namespace kamuro
