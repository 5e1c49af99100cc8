#include "widgets/timeline/lanes.h"

#include "core/base/tr.h"
#include "core/text/shown_name.h"

#include "core/site/position_edits.h"
#include "widgets/timeline/neighbourhoods.h"
#include <algorithm>

namespace kamuro {
namespace {

constexpr qsizetype mostUnfolded = 8;

constexpr int headingHeight = 18;

QList<Lane> groupsOf(const Show& show, const QList<Position>& positions)
{
    QList<Position> loose = positions;
    loose.removeIf([](const Position& position) { return !position.group.isEmpty() || position.structure; });
    const QHash<PositionId, QString> neighbourhoods = neighbourhoodsOf(loose);
    QList<Lane> groups;
    QHash<QString, qsizetype> indexOf;
    for (const Position& position : positions) {
        const Structure* carrier = position.structure ? show.structure(position.structure) : nullptr;
        const QString own = position.group.isEmpty() && carrier != nullptr ? carrier->name : position.group;
        const QString name = neighbourhoods.value(position.id, shownName(own));
        if (!indexOf.contains(name)) {
            indexOf.insert(name, groups.size());
            groups.append({Lane::Kind::Folded, name, {}});
        }
        groups[indexOf.value(name)].positions.append(position.id);
    }
    return groups;
}

} // namespace

QList<Lane> lanesOf(const Show& show, bool withOrigin, const Folding& folding, int room)
{
    using enum Folding::Mode;
    Show site{.positions = show.positions, .structures = show.structures};
    if (site.positions.isEmpty() || withOrigin)
        site.positions.append({.id = {}, .name = Tr::tr("Origin")});
    const QList<Position> positions = listedPositions(site);
    QHash<PositionId, QString> names;
    Lane all{Lane::Kind::Folded, Tr::tr("All"), {}};
    for (const Position& position : std::as_const(positions)) {
        names.insert(position.id, shownName(position.name));
        all.positions.append(position.id);
    }

    QList<Lane> lanes;
    const auto addEach = [&](const Lane& group) {
        for (const PositionId id : group.positions)
            lanes.append({Lane::Kind::Position, names.value(id), {id}});
    };
    if (folding.mode == OneLane) {
        lanes.append(all);
    } else if (folding.mode == Positions || (folding.mode == AsNeeded && positions.size() <= mostUnfolded)) {
        addEach(all);
    } else {
        for (const Lane& group : groupsOf(show, positions)) {
            if (folding.mode == AsNeeded && group.positions.size() == 1) {
                addEach(group);
                continue;
            }
            lanes.append(group);
            if (folding.opened.contains(group.name)) {
                lanes.last().kind = Lane::Kind::Heading;
                addEach(group);
            }
        }
    }

    const auto headings = static_cast<int>(std::ranges::count(lanes, Lane::Kind::Heading, &Lane::kind));
    const int height =
        std::max(18, (room - headings * headingHeight) / (static_cast<int>(lanes.size()) - headings));
    int top = 0;
    for (Lane& lane : lanes) {
        lane.top = top;
        lane.height = lane.kind == Lane::Kind::Heading ? headingHeight : height;
        top += lane.height;
    }
    return lanes;
}

} // namespace kamuro
