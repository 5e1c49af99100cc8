#include "core/sim/smoke_cache.h"

namespace kamuro {

std::vector<SmokeInAir> SmokeCache::fetch(const std::vector<Piece>& pieces, bool whole, WorkerPool& workers,
                                          const Progress& progress)
{
    std::map<Key, Smoke> older = std::exchange(m_smokes, {});
    std::vector<SmokeInAir> smokes;
    std::vector<std::pair<const Piece*, Smoke*>> missing;
    for (const Piece& piece : pieces) {
        const Key key{piece.scheduled->preset, piece.launch, piece.part};
        m_smokes.insert(older.extract(key));
        if (!whole && !m_smokes.contains(key))
            continue;
        const auto [entry, isNew] = m_smokes.try_emplace(key);
        if (isNew)
            missing.emplace_back(&piece, &entry->second);
        smokes.push_back({&piece, &entry->second});
    }
    workers.forEach(static_cast<int>(missing.size()), [&](int index) {
        const auto [piece, smoke] = missing[index];
        *smoke = smokeOf(*piece->scheduled->preset, piece->launch, piece->part, progress);
    });
    if (!progress.isCancelled())
        return smokes;
    m_smokes.clear();
    return {};
}

} // namespace kamuro
