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
    const quint64 prepared = ++m_use;
    const quint64 now = ++m_use;
    std::vector<Smoke*> ofShotParts;
    std::vector<Smoke*> distinct;
    for (const ShotPart& shotPart : shotParts) {
        Smoke& smoke = m_smokes[shotPart.key()];
        if (smoke.lastUse != now)
            distinct.push_back(&smoke);
        if (smoke.lastUse != now || shotPart.time > smoke.latest->time)
            smoke.latest = &shotPart;
        smoke.lastUse = now;
        ofShotParts.push_back(&smoke);
    }
    std::erase_if(m_smokes, [prepared](const auto& entry) { return entry.second.lastUse < prepared; });
    workers.forEach(static_cast<int>(distinct.size()), [&](int index) {
        Smoke& smoke = *distinct[index];
        const double own = detail.since - smoke.latest->time;
        const std::span<const ParcelPacket> kept = smoke.seenAt(own - keptSeconds);
        if ((smoke.detail.since > own || smoke.detail.stride > detail.stride) && whole) {
            smoke.make(*smoke.latest, detail, progress);
        } else if (2 * kept.size() < smoke.packets.size()) {
            smoke.packets = std::vector(kept.begin(), kept.end());
            smoke.detail.since = own - keptSeconds;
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
        place->second.lastUse = m_use + 1;
        if (isNew)
            jobs.emplace_back([&smoke = place->second, &shotPart, detail, &progress] {
                smoke.make(shotPart, detail, progress);
            });
    }
    return jobs;
}

} // namespace kamuro
