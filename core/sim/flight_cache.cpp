#include "core/sim/flight_cache.h"

#include "core/sim/shell.h"

#include <algorithm>

namespace kamuro {

std::vector<FlightRef> FlightCache::flightsOf(const std::vector<Piece>& pieces, Crew& crew)
{
    auto flights = fetch(pieces, crew);
    trim();
    ++m_use;
    return flights;
}

void FlightCache::prepare(std::vector<Piece> pieces, Crew& crew)
{
    // Those that are there already are fetched too, which keeps them through the next trim.
    std::ranges::sort(pieces, {}, &Piece::start);
    int fresh = 0;
    std::erase_if(pieces, [&](const Piece& piece) {
        return !m_entries.contains({piece.shot->preset, piece.launch, piece.part}) && ++fresh > crew.size();
    });
    fetch(pieces, crew);
}

std::vector<FlightRef> FlightCache::fetch(const std::vector<Piece>& pieces, Crew& crew)
{
    std::vector<Entry*> entries;
    std::vector<std::pair<const Piece*, Entry*>> missing;
    for (const Piece& piece : pieces) {
        const auto [place, isNew] = m_entries.try_emplace({piece.shot->preset, piece.launch, piece.part});
        place->second.lastUse = m_use;
        entries.push_back(&place->second);
        if (isNew)
            missing.emplace_back(&piece, &place->second);
    }
    crew.forEach(static_cast<int>(missing.size()), [&](int index) {
        const auto [piece, entry] = missing[index];
        entry->flight = std::make_shared<const Flight>(fly(*piece->shot->preset, piece->launch, piece->part));
        entry->bytes = entry->flight->bytes();
    });
    for (const auto& [piece, entry] : missing)
        m_bytes += entry->bytes;

    std::vector<FlightRef> flights(entries.size());
    std::ranges::transform(entries, flights.begin(), &Entry::flight);
    return flights;
}

void FlightCache::trim()
{
    if (m_bytes <= m_budget)
        return;
    std::vector<decltype(m_entries)::iterator> idle;
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        if (entry->second.lastUse != m_use)
            idle.push_back(entry);
    }
    std::ranges::sort(idle, {}, [](const auto& entry) { return entry->second.lastUse; });
    for (const auto& entry : idle) {
        if (m_bytes <= m_budget * 3 / 4)
            break;
        m_bytes -= entry->second.bytes;
        m_entries.erase(entry);
    }
}

} // namespace kamuro
