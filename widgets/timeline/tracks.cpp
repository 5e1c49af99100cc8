#include "widgets/timeline/tracks.h"

#include "core/base/tr.h"
#include "core/text/shown_name.h"

#include "core/site/position_edits.h"
#include "widgets/timeline/neighbourhoods.h"
#include <algorithm>

namespace kamuro {
namespace {

constexpr qsizetype mostUnfolded = 8;

constexpr int headingHeight = 18;

QList<Track> groupsOf(const Show& show, const QList<Position>& positions)
{
    QList<Position> loose = positions;
    loose.removeIf([](const Position& position) { return !position.group.isEmpty() || position.structure; });
    const QHash<PositionId, QString> neighbourhoods = neighbourhoodsOf(loose);
    QList<Track> groups;
    QHash<QString, qsizetype> indexOf;
    for (const Position& position : positions) {
        const Structure* carrier = position.structure ? show.structure(position.structure) : nullptr;
        const QString own = position.group.isEmpty() && carrier != nullptr ? carrier->name : position.group;
        const QString name = neighbourhoods.value(position.id, shownName(own));
        if (!indexOf.contains(name)) {
            indexOf.insert(name, groups.size());
            groups.append({Track::Kind::Folded, name, {}});
        }
        groups[indexOf.value(name)].positions.append(position.id);
    }
    return groups;
}

} // namespace

QList<Track> tracksOf(const Show& show, bool withOrigin, const Folding& folding, int room)
{
    using enum Folding::Mode;
    Show site{.positions = show.positions, .structures = show.structures};
    if (site.positions.isEmpty() || withOrigin)
        site.positions.append({.id = {}, .name = Tr::tr("Origin")});
    const QList<Position> positions = listedPositions(site);
    QHash<PositionId, QString> names;
    Track all{Track::Kind::Folded, Tr::tr("All"), {}};
    for (const Position& position : std::as_const(positions)) {
        names.insert(position.id, shownName(position.name));
        all.positions.append(position.id);
    }

    QList<Track> tracks;
    const auto addEach = [&](const Track& group) {
        for (const PositionId id : group.positions)
            tracks.append({Track::Kind::Position, names.value(id), {id}});
    };
    if (folding.mode == OneTrack) {
        tracks.append(all);
    } else if (folding.mode == Positions || (folding.mode == AsNeeded && positions.size() <= mostUnfolded)) {
        addEach(all);
    } else {
        for (const Track& group : groupsOf(show, positions)) {
            if (folding.mode == AsNeeded && group.positions.size() == 1) {
                addEach(group);
                continue;
            }
            tracks.append(group);
            if (folding.opened.contains(group.name)) {
                tracks.last().kind = Track::Kind::Heading;
                addEach(group);
            }
        }
    }

    const auto headings = static_cast<int>(std::ranges::count(tracks, Track::Kind::Heading, &Track::kind));
    const int height =
        std::max(18, (room - headings * headingHeight) / (static_cast<int>(tracks.size()) - headings));
    int top = 0;
    for (Track& track : tracks) {
        track.top = top;
        track.height = track.kind == Track::Kind::Heading ? headingHeight : height;
        top += track.height;
    }
    return tracks;
}

} // namespace kamuro
