#include "core/site/position_edits.h"

#include "core/base/tr.h"
#include "core/model/show/names.h"

#include "core/schedule/outward.h"
#include <algorithm>

namespace kamuro {
namespace {

/// The metres that are left free at each side of the framing, for the bursts of the outermost positions.
constexpr double sideRoom = 100;

double onSite(double x)
{
    return std::clamp(std::round(x * 10) / 10, siteRange.min, siteRange.max) + 0.0;
}

double widestGap(const Show& show)
{
    const QList<Position> sorted = loosePositions(show);
    if (sorted.size() < 2)
        return sorted.isEmpty() ? 0 : sorted.first().x + show.settings.framing.width / 8;
    qsizetype widest = 1;
    for (qsizetype index = 2; index < sorted.size(); ++index) {
        if (sorted[index].x - sorted[index - 1].x > sorted[widest].x - sorted[widest - 1].x)
            widest = index;
    }
    return (sorted[widest].x + sorted[widest - 1].x) / 2;
}

} // namespace

QList<Position> loosePositions(const Show& show)
{
    QList<Position> loose = show.positions;
    loose.removeIf([](const Position& position) { return static_cast<bool>(position.structure); });
    std::ranges::stable_sort(loose, {}, &Position::x);
    return loose;
}

QList<Position> listedPositions(const Show& show)
{
    QList<Position> listed = show.sortedPositions();
    std::ranges::stable_sort(listed, {}, &Position::structure);
    return listed;
}

Show withNewPosition(Show show, std::optional<double> x)
{
    const QString name =
        freeName(QString(QT_TRANSLATE_NOOP("Name", "Position %1")).arg(show.positions.size() + 1),
                 positionNames(show));
    show.positions.append({.name = name, .x = onSite(x.value_or(widestGap(show)))});
    return show;
}

Position movedTo(const Position& old, Position position)
{
    position.guessed = old.guessed && old.place() == position.place();
    return position;
}

Show withPosition(Show show, Position position)
{
    position.name = position.name.simplified();
    const Show before = show;
    for (Position& own : show.positions) {
        if (own.id == position.id)
            own = movedTo(own, position);
    }
    return withLeansKept(before, std::move(show));
}

Show withoutPositions(Show show, const QSet<PositionId>& positions)
{
    const Show before = show;
    show.positions.removeIf([&](const Position& position) { return positions.contains(position.id); });
    PositionMap heirs;
    for (const Position& position : before.positions) {
        if (positions.contains(position.id))
            heirs.insert(position.id, positionNear(show.positions, position.place()));
    }
    // Patterns keep a removed position as an alias, since a block may map it and its replacement to different
    // positions.
    for (PositionId& real : show.aliases)
        real = heirs.value(real, real);
    if (!show.patterns.isEmpty())
        show.aliases.insert(heirs);
    show = withLeansKept(before, std::move(show));
    for (const Shot& shot : shotsIn(show.cues)) {
        if (heirs.contains(shot.position))
            show.cues.put(firedFrom(show, shot, heirs.value(shot.position)));
    }
    return show;
}

Show withPositionsSpread(Show show)
{
    QHash<PositionId, double> ranks;
    for (const Position& position : loosePositions(show))
        ranks.insert(position.id, static_cast<double>(ranks.size()));
    const auto last = static_cast<double>(ranks.size() - 1);
    const Framing& framing = show.settings.framing;
    const double halfWidth = std::ceil(std::max(0.2 * framing.width, framing.width / 2 - sideRoom));
    for (Position& position : show.positions) {
        if (!position.structure)
            position.x =
                onSite(framing.x + (last > 0 ? halfWidth * (2 * ranks.value(position.id) / last - 1) : 0));
    }
    return show;
}

qsizetype evenlyPicked(qsizetype pick, qsizetype picks, qsizetype among)
{
    if (picks == 1)
        return (among - 1) / 2;
    const qsizetype fromEdge =
        (2 * std::min(pick, picks - 1 - pick) * (among - 1) + picks - 2) / (2 * (picks - 1));
    return 2 * pick < picks ? fromEdge : among - 1 - fromEdge;
}

Show withPositionCount(Show show, int count)
{
    const QList<Position> old = loosePositions(show);
    if (count < old.size()) {
        QSet<PositionId> spare;
        for (const Position& position : old)
            spare.insert(position.id);
        for (int kept = 0; kept < count; ++kept)
            spare.remove(old[evenlyPicked(kept, count, old.size())].id);
        return withPositionsSpread(withoutPositions(std::move(show), spare));
    }
    // x temporarily holds the index in the row; spreading converts it to metres.
    QHash<PositionId, qsizetype> places;
    for (const Position& position : old)
        places.insert(position.id, evenlyPicked(places.size(), old.size(), count));
    for (Position& position : show.positions) {
        if (!position.structure)
            position.x = static_cast<double>(places.value(position.id));
    }
    const QList<qsizetype> taken = places.values();
    for (int place = 0; place < count; ++place) {
        if (!taken.contains(place))
            show.positions.append(
                {.name = freeName(QString(QT_TRANSLATE_NOOP("Name", "Position %1")).arg(place + 1),
                                  positionNames(show)),
                 .x = 1.0 * place});
    }
    return withPositionsSpread(std::move(show));
}

Show withSiteFitted(Show show)
{
    if (ratioOf(show.settings.aspect) == 0)
        return show;
    show.settings.framing = usualFraming(show.settings.aspect);
    return withPositionsSpread(std::move(show));
}

Show withGroup(Show show, const PositionGroup& group)
{
    show.groups.removeIf([&](const PositionGroup& other) { return other.name == group.name; });
    show.groups.append(group);
    return show;
}

Show withGroupsKept(const Show& before, Show after)
{
    if (before.groups.isEmpty() || before.positions == after.positions)
        return after;
    const auto isUsed = [](const Show& show, const QString& group) {
        return std::ranges::count(show.positions, group, &Position::group) > 0;
    };
    for (const Position& position : std::as_const(after.positions)) {
        const Position* was = before.position(position.id);
        if (was == nullptr || was->group == position.group || position.group.isEmpty() ||
            isUsed(before, position.group))
            continue;
        const auto limits = std::ranges::find(before.groups, was->group, &PositionGroup::name);
        if (limits != before.groups.end() &&
            std::ranges::count(after.groups, position.group, &PositionGroup::name) == 0)
            after.groups.emplace_back(*limits).name = position.group;
    }
    after.groups.removeIf([&](const PositionGroup& group) { return !isUsed(after, group.name); });
    return after;
}

} // namespace kamuro
