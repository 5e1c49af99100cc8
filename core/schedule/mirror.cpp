#include "core/schedule/mirror.h"

#include "core/base/box.h"

#include <algorithm>
#include <list>
#include <map>
#include <numeric>

namespace kamuro {
namespace {

/// The index of each place's partner. From the outside in, the leftmost place is paired with the one nearest
/// to its mirror image, so an uneven row is reversed and a symmetric site is mirrored exactly.
std::vector<std::size_t> partnersOf(const std::vector<Vec3>& places)
{
    // Bounds the work on a site of very many positions.
    constexpr int mostCompared = 256;
    std::list<std::size_t> unpaired(places.size());
    std::iota(unpaired.begin(), unpaired.end(), 0);
    unpaired.sort([&](std::size_t first, std::size_t second) { return places[first].x < places[second].x; });
    std::vector<std::size_t> partners(places.size());
    while (!unpaired.empty()) {
        const std::size_t own = unpaired.front();
        const Vec3 image{places[unpaired.back()].x, places[own].y, places[own].z};
        const auto distanceOf = [&](std::size_t index) { return (places[index] - image).length(); };
        auto nearest = unpaired.begin();
        auto other = unpaired.end();
        for (int compared = 0; compared < mostCompared && other != unpaired.begin(); ++compared) {
            --other;
            if (distanceOf(*other) < distanceOf(*nearest))
                nearest = other;
        }
        partners[own] = *nearest;
        partners[*nearest] = own;
        if (nearest != unpaired.begin())
            unpaired.erase(nearest);
        unpaired.pop_front();
    }
    return partners;
}

/// The positions of one structure, those of one laid-out row, or all the rest.
struct PositionRow {
    QList<Position> positions;
    Box bounds;
};

void mirrorOnto(PositionMap& mirror, const PositionRow& row, const PositionRow& partner)
{
    // The two rows are placed far apart, so that each position is paired with one in the other row.
    constexpr double apart = 1e6;
    QList<PositionId> ids;
    std::vector<Vec3> places;
    const auto add = [&](const PositionRow& each, double x) {
        for (const Position& position : each.positions) {
            ids.append(position.id);
            places.push_back(position.place() - each.bounds.middle() + Vec3{x, 0, 0});
        }
    };
    add(row, 0);
    if (&partner != &row)
        add(partner, apart);
    const std::vector<std::size_t> partners = partnersOf(places);
    for (qsizetype index = 0; index < ids.size(); ++index)
        mirror.insert(ids[index], ids[static_cast<qsizetype>(partners[index])]);
}

/// The structure that all used positions stand on, or a null id if there is no such structure.
StructureId onlyStructureOf(const Show& show, const QSet<PositionId>& used)
{
    QSet<StructureId> carriers;
    for (const Position& position : show.positions) {
        if (used.contains(position.id))
            carriers.insert(position.structure);
    }
    return carriers.size() == 1 ? *carriers.begin() : StructureId();
}

} // namespace

PositionMap mirrorOf(const Show& show, const QSet<PositionId>& used)
{
    const StructureId only = onlyStructureOf(show, used);
    std::map<Position::Row, PositionRow> rows;
    for (const Position& position : show.positions) {
        if (only && position.structure != only)
            continue;
        rows[position.row()].positions.append(position);
        rows[position.row()].bounds.add(position.place());
    }

    // A row swaps sides only with a row of the same type and size.
    std::map<std::pair<std::optional<StructureType>, qsizetype>, std::vector<const PositionRow*>> alike;
    PositionMap mirror;
    for (const auto& [key, row] : rows) {
        const Structure* structure = show.structure(key.first);
        if (key == Position::Row())
            mirrorOnto(mirror, row, row);
        else
            alike[{structure != nullptr ? std::optional(structure->type) : std::nullopt,
                   row.positions.size()}]
                .push_back(&row);
    }
    for (const auto& [sort, group] : alike) {
        std::vector<Vec3> middles;
        for (const PositionRow* row : group)
            middles.push_back(row->bounds.middle());
        const std::vector<std::size_t> partners = partnersOf(middles);
        for (std::size_t index = 0; index < group.size(); ++index) {
            if (index <= partners[index])
                mirrorOnto(mirror, *group[index], *group[partners[index]]);
        }
    }
    return mirror;
}

} // namespace kamuro
