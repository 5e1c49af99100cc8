#include "core/site/site_edits.h"

#include "core/base/tr.h"
#include "core/model/show/names.h"
#include "core/schedule/outward.h"
#include "core/site/position_edits.h"
#include <algorithm>

namespace kamuro {
namespace {

struct StructureStart {
    const char* name = nullptr;
    Rgb lamps;
    double z = 0; ///< Shells are fired from in front of it.
};

StructureStart startOf(StructureType type)
{
    switch (type) {
    case StructureType::Bridge:
        return {QT_TRANSLATE_NOOP("Name", "Bridge"), {0xffc98a}, -60};
    case StructureType::Tower:
        return {QT_TRANSLATE_NOOP("Name", "Tower"), {0x6cc8ff}, -140};
    case StructureType::Wheel:
        return {QT_TRANSLATE_NOOP("Name", "Wheel"), {0xb866ff}, -140};
    case StructureType::Barge:
        break;
    }
    return {QT_TRANSLATE_NOOP("Name", "Barge"), {0xffc98a}, 50};
}

void putAt(Position& position, Vec3 place)
{
    const auto rounded = [](double metres, Range range) {
        return std::clamp(std::round(metres * 1000) / 1000, range.min, range.max) + 0.0;
    };
    position.x = rounded(place.x, siteRange);
    position.y = rounded(place.y, siteHeights);
    position.z = rounded(place.z, siteRange);
    position.guessed = false;
}

/// The place of a position in the layout, before scaling.
Vec3 spotIn(const Layout& layout, int index)
{
    const double along = layout.count > 1 ? index / (layout.count - 1.0) - 0.5 : 0;
    switch (layout.shape) {
    case Layout::Shape::Line:
        return {along, 0, 0};
    case Layout::Shape::Arc: {
        // It curves round the audience.
        constexpr double arc = radians(110);
        return Vec3{0, 0, -1}.turned(-arc * along);
    }
    case Layout::Shape::Circle:
        return Vec3{-0.5, 0, 0}.turned(tau * index / layout.count);
    case Layout::Shape::Grid:
        break;
    }
    const int columns = (layout.count + layout.rows - 1) / layout.rows;
    const int row = index / columns;
    return {1.0 * (index % columns), 0, -1.0 * row};
}

QString rowName(const QString& row, int index)
{
    return row + u' ' + QString::number(index + 1);
}

/// Structures are told apart by letters, as their positions are by numbers. Barges come in groups, so the
/// first has a letter too.
QString nameForStructure(const Show& show, StructureType type)
{
    constexpr int letters = 26;
    QSet<QString> taken;
    for (const Structure& other : show.structures)
        taken.insert(nameKey(other.name));
    for (const Position& other : show.positions)
        taken.insert(nameKey(other.name.section(u' ', 0, -2)));
    for (int index = 0;; ++index) {
        QString name = startOf(type).name;
        if (index > 0 || type == StructureType::Barge)
            name += u' ' + QString(1 + index / letters, QChar(u'A' + index % letters));
        if (!taken.contains(nameKey(name)))
            return name;
    }
}

} // namespace

Show withNewStructure(Show show, StructureType type, int positions)
{
    const StructureStart start = startOf(type);
    Structure structure{.name = nameForStructure(show, type),
                        .type = type,
                        .x = show.settings.framing.x,
                        .z = start.z,
                        .lamps = start.lamps};
    const auto isInTheWay = [&](const Structure& other) {
        const auto reach = [](const Structure& own) { return own.bounds().max * own.metres(); };
        const Vec3 room = reach(structure) + reach(other);
        return std::abs(other.x - structure.x) < room.x + 10 && std::abs(other.z - structure.z) < room.z + 10;
    };
    // To the right and to the left in turn, and bridges one behind the other.
    for (int step = 1; std::ranges::any_of(std::as_const(show.structures), isInTheWay); ++step) {
        if (type == StructureType::Bridge)
            structure.z -= 40;
        else
            structure.x += (step % 2 == 1 ? 20 : -20) * step;
    }

    show.structures.append(structure);
    const QStringList names = positionNames(show);
    int index = 0;
    for (const Vec3 place : mountsOf(structure, positions)) {
        show.positions.append({.name = freeName(rowName(structure.name, index), names),
                               .group = structure.name,
                               .structure = structure.id});
        putAt(show.positions.last(), place);
        ++index;
    }
    return show;
}

Show withStructure(Show show, Structure structure)
{
    structure.name = structure.name.simplified();
    const Show before = show;
    const auto own = std::ranges::find(show.structures, structure.id, &Structure::id);
    if (own == show.structures.end())
        return show;
    const Structure old = std::exchange(*own, structure);
    for (Position& position : show.positions) {
        if (position.structure != structure.id)
            continue;
        putAt(position, structure.toSite(old.fromSite(position.place())));
        if (position.group != old.name)
            continue;
        if (const int number = position.numberInRow(); number != 0)
            position.name = rowName(structure.name, number - 1);
        position.group = structure.name;
    }
    return withLeansKept(before, std::move(show));
}

Show withoutStructure(Show show, StructureId id)
{
    const Show before = show;
    show.structures.removeIf([id](const Structure& structure) { return structure.id == id; });
    for (Position& position : show.positions) {
        if (position.structure == id) {
            position.structure = {};
            position.y = 0;
        }
    }
    return withLeansKept(before, std::move(show));
}

QSet<PositionId> positionsOn(const Show& show, StructureId id)
{
    QSet<PositionId> ids;
    for (const Position& position : show.positions) {
        if (id && position.structure == id)
            ids.insert(position.id);
    }
    return ids;
}

Show withPositionsMoved(Show show, const QSet<PositionId>& positions, Vec3 way)
{
    constexpr double overhang = 4;
    const Show before = show;
    for (Position& position : show.positions) {
        if (!positions.contains(position.id))
            continue;
        putAt(position, position.place() + way);
        const auto isUnder = [&](const Structure& structure) {
            const Vec3 own = structure.fromSite(position.place());
            const Vec3 room = structure.bounds().max + Vec3{1, 1, 1} * (overhang / structure.metres());
            return std::abs(own.x) <= room.x && std::abs(own.z) <= room.z;
        };
        if (const Structure* carrier = show.structure(position.structure);
            carrier != nullptr && !isUnder(*carrier)) {
            position.structure = {};
            position.y = 0;
        }
        // A position that is moved onto a bridge or a barge is attached to it.
        for (const Structure& structure : std::as_const(show.structures)) {
            const bool hasDeck =
                structure.type == StructureType::Bridge || structure.type == StructureType::Barge;
            if (hasDeck && !position.structure && isUnder(structure)) {
                position.structure = structure.id;
                putAt(position, {position.x, mountsOf(structure, 1).front().y, position.z});
            }
        }
    }
    return withLeansKept(before, std::move(show));
}

Show withSelectionMoved(Show show, QSet<PositionId> positions, const QSet<StructureId>& structures, Vec3 way)
{
    for (Structure structure : QList(show.structures)) {
        const QSet<PositionId> carried = positionsOn(show, structure.id);
        if (!structures.contains(structure.id) && (carried.size() < 2 || !positions.contains(carried)))
            continue;
        structure.x = std::clamp(structure.x + way.x, siteRange.min, siteRange.max);
        structure.z = std::clamp(structure.z + way.z, siteRange.min, siteRange.max);
        show = withStructure(std::move(show), structure);
        positions -= carried;
    }
    return withPositionsMoved(std::move(show), positions, way);
}

QSet<PositionId> positionsInRow(const Show& show, const QString& name)
{
    QSet<PositionId> ids;
    for (const Position& position : show.positions) {
        if (position.group == name.simplified() && position.numberInRow() != 0)
            ids.insert(position.id);
    }
    return ids;
}

Result<Show> withLayout(Show show, const QSet<PositionId>& positions, const Layout& layout)
{
    const QString name = layout.name.simplified();
    if (name.isEmpty())
        return Error{Tr::tr("A position needs a name.")};
    QList<Position> old = show.sortedPositions();
    old.removeIf([&](const Position& position) { return !positions.contains(position.id); });
    Box around;
    for (const Position& position : std::as_const(old))
        around.add(position.place());
    const Vec3 centre =
        old.isEmpty() ? Vec3{show.settings.framing.x} : Vec3{around.middle().x, 0, around.middle().z};

    // The old ones keep their order, at even steps among the new.
    QList<Position> row;
    while (row.size() < layout.count)
        row.emplace_back();
    const qsizetype kept = std::min(old.size(), row.size());
    QSet<PositionId> spare = positions;
    for (qsizetype pick = 0; pick < kept; ++pick) {
        const PositionId id = old[evenlyPicked(pick, kept, old.size())].id;
        row[evenlyPicked(pick, kept, row.size())].id = id;
        spare.remove(id);
    }
    Box spots;
    for (int index = 0; index < layout.count; ++index)
        spots.add(spotIn(layout, index));
    const double scale = layout.width / std::max({spots.size().x, spots.size().z, 1e-9});
    for (int index = 0; index < layout.count; ++index) {
        row[index].name = rowName(name, index);
        row[index].group = name;
        putAt(row[index], centre + (spotIn(layout, index) - spots.middle()) * scale);
    }
    const Show before = show;
    show.positions.removeIf([&](const Position& position) {
        return positions.contains(position.id) && !spare.contains(position.id);
    });
    show.positions += row;
    return withoutPositions(withLeansKept(before, std::move(show)), spare);
}

} // namespace kamuro
