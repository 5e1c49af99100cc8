#include "core/model/flipping.h"

#include <algorithm>

namespace kamuro {
namespace {

/// A structure is a site of its own.
double middleOfSite(const Show& show, const QList<Cue>& cues)
{
    QSet<StructureId> carriers;
    for (const Cue& cue : cues) {
        const Position* position = show.structures.isEmpty() ? nullptr : show.position(cue.position);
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
        if (cue.isBlock()) {
            cue.mirrored = !cue.mirrored;
            cue.shift = -cue.shift;
            continue;
        }
        cue.angle = 0.0 - cue.angle;
        const Vec3 place = show.placeOf(cue.position);
        if (cue.position)
            cue.position = positionNear(show.positions, {2 * middle - place.x, place.y, place.z});
    }
    return cues;
}

} // namespace kamuro
