#include "core/schedule/block_router.h"

#include "core/schedule/mirror.h"

namespace kamuro {

void BlockRouter::follow(const Show& show)
{
    const bool hasNewSite = show.positions != m_show.positions || show.structures != m_show.structures ||
                            show.aliases != m_show.aliases;
    if (hasNewSite) {
        m_row.clear();
        m_ranks.clear();
        for (const Position& position : show.sortedPositions()) {
            m_ranks.insert(position.id, m_row.size());
            m_row.append(position.id);
        }
    }
    if (hasNewSite || show.patterns != m_show.patterns) {
        m_positions.clear();
        m_mirrors.clear();
    }
    m_show = show;
}

QSet<PositionId> BlockRouter::positionsOf(PatternId pattern)
{
    if (const auto known = m_positions.constFind(pattern); known != m_positions.constEnd())
        return *known;
    QSet<PositionId> positions;
    for (const Cue& cue : m_show.pattern(pattern)->cues) {
        if (const Shot* shot = cue.shot()) {
            positions.insert(shot->position);
            continue;
        }
        const PositionMap destinations = destinationsOf(*cue.block());
        for (const PositionId inner : positionsOf(cue.pattern()))
            positions.insert(destinations.value(inner, inner));
    }
    positions.remove({});
    return *m_positions.insert(pattern, positions);
}

PositionMap BlockRouter::destinationsOf(const Block& block)
{
    if (!block.isMirroredOrShifted() && block.destinations.isEmpty())
        return {};
    PositionMap destinations;
    for (const PositionId position : positionsOf(block.pattern)) {
        const auto stored = block.destinations.constFind(position);
        const PositionId destination =
            stored != block.destinations.constEnd() ? *stored : aimOf(block, position);
        if (destination != position || block.isMirroredOrShifted())
            destinations.insert(position, destination);
    }
    return destinations;
}

PositionId BlockRouter::aimOf(const Block& block, PositionId position)
{
    if (!block.isMirroredOrShifted() || !m_show.onSite(position))
        return position;
    const PositionId real = m_show.onSite(position);
    return block.destinations.value(real, shifted(mirrored(block, real), block.shift));
}

PositionId BlockRouter::sourceOf(const Block& block, PositionId destination)
{
    return mirrored(block, shifted(destination, -block.shift));
}

Block BlockRouter::rerouted(Block block, const std::function<PositionId(PositionId)>& next)
{
    const PositionMap present = destinationsOf(block);
    block.destinations.clear();
    for (const PositionId position : positionsOf(block.pattern))
        block.destinations.insert(position, next(present.value(position, position)));
    return block;
}

PositionId BlockRouter::shifted(PositionId position, int places) const
{
    const qsizetype count = m_row.size();
    const qsizetype rank = m_ranks.value(m_show.onSite(position), -1);
    return rank < 0 ? position : m_row[(rank + places % count + count) % count];
}

PositionId BlockRouter::mirrored(const Block& block, PositionId position)
{
    if (!block.mirrored)
        return position;
    if (!m_mirrors.contains(block.pattern)) {
        QSet<PositionId> used;
        for (const PositionId own : positionsOf(block.pattern))
            used.insert(m_show.onSite(own));
        m_mirrors.insert(block.pattern, mirrorOf(m_show, used));
    }
    return m_mirrors.value(block.pattern).value(position, position);
}

Show withDestinationsStored(Show show, const Show& done)
{
    if (show.patterns.isEmpty())
        return show;
    std::optional<BlockRouter> router;
    const Show before = show;
    const auto store = [&](Cue& cue) {
        Block* block = cue.block();
        if (block == nullptr)
            return;
        if (!router)
            router.emplace(before);
        block->destinations = router->destinationsOf(*block);
    };
    if (show.patterns != done.patterns) {
        show.editEveryCue(store);
        return show;
    }
    before.cues.forEachNotIn(done.cues, [&](Cue cue) {
        store(cue);
        if (cue.isBlock())
            show.cues.put(cue);
    });
    return show;
}

} // namespace kamuro
