#include "core/sim/flight_cache.h"

#include "core/sim/shell.h"

#include <algorithm>

namespace kamuro {

std::vector<FlightRef> FlightCache::flightsOf(const std::vector<const Shot*>& shots, Crew& crew)
{
    ++m_use;
    auto flights = fetch(shots, crew);
    trim();
    return flights;
}

void FlightCache::prepare(std::vector<const Shot*> shots, Crew& crew)
{
    if (m_bytes > m_budget)
        return;
    std::erase_if(shots, [&](const Shot* shot) { return m_entries.contains({shot->preset, shot->launch}); });
    std::ranges::sort(shots, {}, &Shot::start);
    shots.resize(std::min<std::size_t>(shots.size(), crew.size()));
    fetch(shots, crew);
}

std::vector<FlightRef> FlightCache::fetch(const std::vector<const Shot*>& shots, Crew& crew)
{
    std::vector<Entry*> entries;
    std::vector<std::pair<const Shot*, Entry*>> missing;
    for (const Shot* shot : shots) {
        const auto [place, isNew] = m_entries.try_emplace({shot->preset, shot->launch});
        place->second.lastUse = m_use;
        entries.push_back(&place->second);
        if (isNew)
            missing.emplace_back(shot, &place->second);
    }
    crew.forEach(static_cast<int>(missing.size()), [&](int index) {
        const auto [shot, entry] = missing[index];
        entry->flight = std::make_shared<const Flight>(fly(*shot->preset, shot->launch));
        entry->bytes = entry->flight->bytes();
    });
    for (const auto& [shot, entry] : missing)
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
