#include "core/schedule/smoke_cache.h"

namespace kamuro {
namespace {

// Margins, so that a small step back in time or a slightly shorter stride needs no new smoke.
constexpr double keptSeconds = 1;
constexpr double keptStride = 1.3;

} // namespace

void SmokeCache::Smoke::make(const ShotPart& shotPart, SmokeDetail wanted, const Progress& progress)
{
    if (progress.isCancelled())
        return;
    const SmokeDetail own{wanted.since - shotPart.time - keptSeconds,
                          std::max(1.0, wanted.stride / keptStride)};
    std::vector<ParcelPacket> made =
        smokeOf(*shotPart.scheduled->preset, shotPart.launch, shotPart.part, own, progress);
    if (progress.isCancelled())
        return;
    packets = std::move(made);
    detail = own;
}

std::span<const ParcelPacket> SmokeCache::Smoke::seenAt(double time) const
{
    return {packets.begin(), std::ranges::partition_point(packets, [time](const ParcelPacket& packet) {
                return packet.end[0] >= time;
            })};
}

std::vector<SmokeInAir> SmokeCache::fetch(const std::vector<ShotPart>& shotParts, SmokeDetail detail,
                                          bool whole, WorkerPool& workers, const Progress& progress)
{
    std::vector<Smoke*> ofShotParts;
    std::vector<std::pair<Smoke*, const ShotPart*>> distinct;
    for (const ShotPart& shotPart : shotParts) {
        Smoke& smoke = m_smokes[shotPart.key()];
        smoke.isWanted = true;
        ofShotParts.push_back(&smoke);
        distinct.emplace_back(&smoke, &shotPart);
    }
    for (auto entry = m_smokes.begin(); entry != m_smokes.end();)
        entry = std::exchange(entry->second.isWanted, false) ? std::next(entry) : m_smokes.erase(entry);
    // Shot parts at different times may share one smoke. The latest is the youngest, and needs most parcels.
    std::ranges::sort(distinct, std::greater(),
                      [](const auto& use) { return std::pair(use.first, use.second->time); });
    distinct.erase(std::ranges::unique(distinct, {}, [](const auto& use) { return use.first; }).begin(),
                   distinct.end());
    workers.forEach(static_cast<int>(distinct.size()), [&](int index) {
        const auto [smoke, shotPart] = distinct[index];
        const double own = detail.since - shotPart->time;
        const std::span<const ParcelPacket> kept = smoke->seenAt(own - keptSeconds);
        if ((smoke->detail.since > own || smoke->detail.stride > detail.stride) && whole) {
            smoke->make(*shotPart, detail, progress);
        } else if (2 * kept.size() < smoke->packets.size()) {
            smoke->packets = std::vector(kept.begin(), kept.end());
            smoke->detail.since = own - keptSeconds;
        }
    });
    if (progress.isCancelled())
        return {};
    std::vector<SmokeInAir> inAir;
    inAir.reserve(shotParts.size());
    for (std::size_t index = 0; index < shotParts.size(); ++index)
        inAir.push_back(
            {&shotParts[index], ofShotParts[index]->seenAt(detail.since - shotParts[index].time)});
    return inAir;
}

std::vector<Job> SmokeCache::prepare(std::span<const ShotPart> upcoming, SmokeDetail detail,
                                     std::size_t mostJobs, const Progress& progress)
{
    std::vector<Job> jobs;
    for (const ShotPart& shotPart : upcoming) {
        const auto [place, isNew] = m_smokes.try_emplace(shotPart.key());
        if (isNew && jobs.size() == mostJobs) {
            m_smokes.erase(place);
            break;
        }
        place->second.isWanted = true;
        if (isNew)
            jobs.emplace_back([&smoke = place->second, &shotPart, detail, &progress] {
                smoke.make(shotPart, detail, progress);
            });
    }
    return jobs;
}

} // namespace kamuro
