#include "core/format/version_2_blocks.h"

#include "core/schedule/cue_resolver.h"
#include "core/schedule/outward.h"

#include <map>

namespace kamuro {
namespace {

/// The mirroring and shifting of version 2, which must not change.
class Version2Router {
public:
    explicit Version2Router(const Show& show) : m_show(show)
    {
        for (const Position& position : show.sortedPositions()) {
            m_ranks.insert(position.id, m_row.size());
            m_row.append(position.id);
        }
    }

    /// The shots that the block fires. Only their positions and angles are valid.
    QList<Shot> firedBy(const Block& block) const
    {
        QList<Cue> cues = m_show.pattern(block.pattern)->cues;
        const double middle = block.mirrored ? middleFor(cues) : 0;
        QList<Shot> fired;
        for (Cue& cue : cues) {
            if (Block* inner = cue.block()) {
                inner->mirrored = inner->mirrored != block.mirrored;
                inner->shift = (block.mirrored ? -inner->shift : inner->shift) + block.shift;
                fired += firedBy(*inner);
            } else {
                fired += shifted(block.mirrored ? mirrored(*cue.shot(), middle) : *cue.shot(), block.shift);
            }
        }
        return fired;
    }

    PositionMap destinationsOf(const Block& block)
    {
        const auto [entry, isNew] = m_destinations.try_emplace({block.pattern, block.mirrored, block.shift});
        if (!isNew || !block.isMirroredOrShifted())
            return entry->second;
        const QList<Shot> plain = firedBy({.pattern = block.pattern});
        const QList<Shot> fired = firedBy(block);
        for (qsizetype index = 0; index < plain.size(); ++index) {
            if (plain[index].position)
                entry->second.insert(plain[index].position, fired[index].position);
        }
        return entry->second;
    }

private:
    double middleFor(const QList<Cue>& cues) const
    {
        QSet<StructureId> carriers;
        for (const Cue& cue : cues) {
            const Position* position = cue.isBlock() ? nullptr : m_show.position(cue.shot()->position);
            carriers.insert(position != nullptr ? position->structure : StructureId());
        }
        if (const Structure* only = carriers.size() == 1 ? m_show.structure(*carriers.begin()) : nullptr)
            return only->x;
        if (m_show.positions.isEmpty())
            return 0;
        const auto [left, right] = std::ranges::minmax(m_show.positions, {}, &Position::x);
        return (left.x + right.x) / 2;
    }

    Shot mirrored(Shot shot, double middle) const
    {
        shot.angle = 0.0 - shot.angle;
        const Vec3 place = m_show.placeOf(shot.position);
        if (shot.position)
            shot.position = positionNear(m_show.positions, {2 * middle - place.x, place.y, place.z});
        return shot;
    }

    Shot shifted(const Shot& shot, int places) const
    {
        if (places == 0 || !shot.position)
            return shot;
        const qsizetype count = m_row.size();
        return firedFrom(m_show, shot,
                         m_row[(m_ranks.value(shot.position) + places % count + count) % count]);
    }

    const Show& m_show;
    QList<PositionId> m_row;
    QHash<PositionId, qsizetype> m_ranks;
    std::map<std::tuple<PatternId, bool, int>, PositionMap> m_destinations;
};

bool isAimedAlike(const Shot& first, const Shot& second)
{
    constexpr double rounding = 1e-9;
    return first.position == second.position &&
           std::abs(std::remainder(first.angle - second.angle, 360)) < rounding &&
           std::abs(first.pitch - second.pitch) < rounding;
}

} // namespace

Show withBlocksOfVersion2(Show show)
{
    const Show old = show;
    Version2Router router(old);
    show.editEveryCue([&](Cue& cue) {
        if (Block* block = cue.block())
            block->destinations = router.destinationsOf(*block);
    });

    CueResolver resolver(show);
    const CueList cues = show.cues;
    show.cues = {};
    // All get new ids, so that cues of one time keep their order.
    const auto add = [&](Cue cue) {
        cue.visit([](auto& own) { own.id = CueId::fresh(); });
        show.cues.put(cue);
    };
    for (const Cue& cue : cues) {
        QList<Shot> fired = resolver.firedBy(cue);
        const QList<Shot> wanted = cue.isBlock() ? router.firedBy(*cue.block()) : fired;
        if (std::ranges::equal(fired, wanted, isAimedAlike)) {
            add(cue);
            continue;
        }
        for (qsizetype index = 0; index < fired.size(); ++index) {
            fired[index].position = wanted[index].position;
            fired[index].angle = wanted[index].angle;
            fired[index].pitch = wanted[index].pitch;
            add(fired[index]);
        }
    }
    return show;
}

} // namespace kamuro
