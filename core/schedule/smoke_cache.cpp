#include "core/schedule/smoke_cache.h"

#include <algorithm>

namespace kamuro {

std::vector<SmokeInAir> SmokeCache::fetch(const std::vector<ShotPart>& shotParts, SmokeDetail detail,
                                          bool whole, WorkerPool& workers, const Progress& progress)
{
    // Margins, so that a small step back in time or a slightly shorter stride needs no new smoke.
    constexpr double keptSeconds = 1;
    constexpr double keptStride = 1.3;
    const double since = detail.since;
    std::map<Key, Smoke> older = std::exchange(m_smokes, {});
    // Shot parts at different times may share one entry. The latest is the youngest, and needs most parcels.
    std::map<Smoke*, const ShotPart*> latest;
    std::vector<Smoke*> smokes;
    for (const ShotPart& shotPart : shotParts) {
        const Key key = shotPart.key();
        m_smokes.insert(older.extract(key));
        smokes.push_back(&m_smokes[key]);
        const ShotPart*& known = latest[smokes.back()];
        known = known == nullptr || shotPart.time > known->time ? &shotPart : known;
    }
    const auto seenAt = [](const Smoke& smoke, double time) {
        return std::span(smoke.packets.begin(),
                         std::ranges::partition_point(smoke.packets, [time](const ParcelPacket& packet) {
                             return packet.end[0] >= time;
                         }));
    };
    std::vector<std::pair<Smoke*, const ShotPart*>> missing;
    for (const auto& [smoke, shotPart] : latest) {
        const double own = since - shotPart->time;
        const auto kept = seenAt(*smoke, own - keptSeconds);
        if ((smoke->detail.since > own || smoke->detail.stride > detail.stride) && whole)
            missing.emplace_back(smoke, shotPart);
        else if (2 * kept.size() < smoke->packets.size())
            *smoke = {{kept.begin(), kept.end()}, {own - keptSeconds, smoke->detail.stride}};
    }
    workers.forEach(static_cast<int>(missing.size()), [&](int index) {
        const auto [smoke, shotPart] = missing[index];
        const SmokeDetail own{since - shotPart->time - keptSeconds,
                              std::max(1.0, detail.stride / keptStride)};
        if (progress.isCancelled())
            return;
        std::vector<ParcelPacket> packets =
            smokeOf(*shotPart->scheduled->preset, shotPart->launch, shotPart->part, own, progress);
        if (!progress.isCancelled())
            *smoke = {std::move(packets), own};
    });
    if (progress.isCancelled())
        return {};
    std::vector<SmokeInAir> inAir;
    inAir.reserve(shotParts.size());
    for (std::size_t index = 0; index < shotParts.size(); ++index)
        inAir.push_back({&shotParts[index], seenAt(*smokes[index], since - shotParts[index].time)});
    return inAir;
}

} // namespace kamuro
