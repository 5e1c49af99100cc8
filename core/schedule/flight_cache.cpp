#include "core/schedule/flight_cache.h"

#include "core/sim/shell.h"

#include <algorithm>

namespace kamuro {
namespace {

/// About 55 MB of flights.
constexpr double pathPointsInGroup = 2e6;

FlightRef flightOf(const ShotPart::Key& key, const Progress& progress)
{
    const auto& [preset, launch, part] = key;
    return std::make_shared<const Flight>(flyWithFire(*preset, launch, part, progress));
}

/// The first of the shot parts, and as many more as fit into a group with it.
std::span<const ShotPart> firstGroupOf(std::span<const ShotPart> shotParts)
{
    double points = 0;
    std::size_t count = 0;
    for (const ShotPart& shotPart : shotParts) {
        points += shotPart.scheduled->extent.shotPathPoints;
        if (count > 0 && points > pathPointsInGroup)
            break;
        ++count;
    }
    return shotParts.first(count);
}

} // namespace

void FlightCache::forEachGroup(const std::vector<ShotPart>& shotParts, WorkerPool& workers,
                               const Progress& progress, const std::function<void(const FlownGroup&)>& use)
{
    // Evict the flights that this frame does not need before adding new ones.
    if (m_bytes > m_budget) {
        for (const ShotPart& shotPart : shotParts) {
            if (const auto entry = m_entries.find(shotPart.key()); entry != m_entries.end())
                entry->second.lastUse = m_use;
        }
        trim();
    }
    const auto all = static_cast<double>(shotParts.size());
    std::span<const ShotPart> rest = shotParts;
    for (double done = 0; done < 1;) {
        const std::span<const ShotPart> group = firstGroupOf(rest);
        rest = rest.subspan(group.size());
        const Range fraction{done, rest.empty() ? 1 : 1 - static_cast<double>(rest.size()) / all};
        std::optional<std::vector<FlightRef>> flights = fetch(group, workers, progress.heldAt(done));
        if (!flights)
            break;
        use({group, std::move(*flights), fraction});
        done = fraction.max;
    }
    trim();
    ++m_use;
}

std::vector<Job> FlightCache::prepare(std::span<const ShotPart> upcoming, std::size_t mostJobs,
                                      const Progress& progress)
{
    std::vector<Job> jobs;
    for (const ShotPart& shotPart : upcoming) {
        const auto known = m_entries.find(shotPart.key());
        if (known != m_entries.end()) {
            // That protects it from the next trim.
            known->second.lastUse = m_use;
        } else if (jobs.size() < mostJobs && m_bytes < m_mostBytes / 2 &&
                   shotPart.scheduled->extent.shotPathPoints <= pathPointsInGroup) {
            Entry& entry = m_entries[shotPart.key()] = {.lastUse = m_use};
            jobs.emplace_back([this, &entry, &progress, key = shotPart.key()] {
                FlightRef flight = flightOf(key, progress);
                if (progress.isCancelled())
                    return;
                entry.bytes = flight->bytes();
                entry.flight = std::move(flight);
                m_bytes += entry.bytes;
            });
        }
    }
    return jobs;
}

std::optional<std::vector<FlightRef>> FlightCache::fetch(std::span<const ShotPart> shotParts,
                                                         WorkerPool& workers, const Progress& progress)
{
    std::vector<Entry*> entries;
    std::vector<decltype(m_entries)::pointer> missing;
    for (const ShotPart& shotPart : shotParts) {
        auto& place = *m_entries.try_emplace(shotPart.key()).first;
        place.second.lastUse = m_use;
        entries.push_back(&place.second);
        if (!place.second.flight)
            missing.push_back(&place);
    }
    // Several shot parts may share one flight.
    std::ranges::sort(missing);
    missing.erase(std::ranges::unique(missing).begin(), missing.end());
    workers.forEach(static_cast<int>(missing.size()), [&](int index) {
        auto& [key, entry] = *missing[index];
        entry.flight = flightOf(key, progress);
        entry.bytes = entry.flight->bytes();
    });
    std::vector<FlightRef> flights(entries.size());
    std::ranges::transform(entries, flights.begin(), &Entry::flight);

    const bool whole = !progress.isCancelled();
    for (const auto& entry : missing) {
        // One flight may be larger than the cache, and is then kept alone.
        const bool fits = m_bytes <= m_budget || m_bytes + entry->second.bytes <= m_mostBytes;
        if (whole && fits)
            m_bytes += entry->second.bytes;
        else
            m_entries.erase(m_entries.find(entry->first));
    }
    return whole ? std::optional(std::move(flights)) : std::nullopt;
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
