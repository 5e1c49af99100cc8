#include "core/model/flipping.h"

#include <algorithm>

namespace kamuro {
namespace {

/// A structure is a site of its own.
double middleOfSite(const Show& show, const QList<Cue>& cues)
{
    QSet<StructureId> carriers;
    for (const Cue& cue : cues) {
        const Position* position =
            show.structures.isEmpty() || cue.isBlock() ? nullptr : show.position(cue.shot()->position);
        carriers.insert(position != nullptr ? position->structure : StructureId());
    }
    if (const Structure* only = carriers.size() == 1 ? show.structure(*carriers.begin()) : nullptr)
        return only->x;
    if (show.positions.isEmpty())
        return 0;
    const auto [left, right] = std::ranges::minmax(show.positions, {}, &Position::x);
    return (left.x + right.x) / 2;
}

} // namespace

QList<Cue> flipped(const Show& show, QList<Cue> cues)
{
    const double middle = middleOfSite(show, cues);
    for (Cue& cue : cues) {
        if (Block* block = cue.block()) {
            block->mirrored = !block->mirrored;
            block->shift = -block->shift;
            continue;
        }
        Shot& shot = *cue.shot();
        shot.angle = 0.0 - shot.angle;
        const Vec3 place = show.placeOf(shot.position);
        if (shot.position)
            shot.position = positionNear(show.positions, {2 * middle - place.x, place.y, place.z});
    }
    return cues;
}

} // namespace kamuro
