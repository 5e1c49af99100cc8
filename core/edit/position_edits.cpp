#include "core/edit/position_edits.h"

#include "core/model/names.h"
#include "core/model/tr.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The share of the frame's width that positions take; the rest is for the bursts at the ends.
constexpr double siteShare = 0.64;

double onSite(double x)
{
    return std::clamp(std::round(x * 10) / 10, siteRange.min, siteRange.max) + 0.0;
}

double widestGap(const Show& show)
{
    const QList<Position> sorted = show.sortedPositions();
    if (sorted.size() < 2)
        return sorted.isEmpty() ? 0 : sorted.first().x + show.settings.frame.width / 8;
    qsizetype widest = 1;
    for (qsizetype index = 2; index < sorted.size(); ++index) {
        if (sorted[index].x - sorted[index - 1].x > sorted[widest].x - sorted[widest - 1].x)
            widest = index;
    }
    return (sorted[widest].x + sorted[widest - 1].x) / 2;
}

} // namespace

PositionId positionNear(const QList<Position>& positions, double x)
{
    const auto nearest = std::ranges::min_element(
        positions, {}, [x](const Position& position) { return std::abs(position.x - x); });
    return nearest != positions.end() ? nearest->id : PositionId{};
}

Show withNewPosition(Show show, std::optional<double> x)
{
    const QString name = freeName(Tr::tr("Position %1").arg(show.positions.size() + 1), positionNames(show));
    show.positions.append({.name = name, .x = onSite(x.value_or(widestGap(show)))});
    return show;
}

Result<Show> withPosition(Show show, Position position)
{
    position.name = position.name.simplified();
    if (position.name.isEmpty())
        return Error{Tr::tr("A position needs a name.")};
    for (Position& own : show.positions) {
        if (own.id == position.id)
            own = position;
        else if (nameKey(own.name) == nameKey(position.name))
            return Error{Tr::tr("This show already has a position named “%1”.").arg(own.name)};
    }
    return show;
}

Show withoutPositions(Show show, const QSet<PositionId>& positions)
{
    const Show before = show;
    show.positions.removeIf([&](const Position& position) { return positions.contains(position.id); });
    for (Cue cue : before.cues) {
        if (positions.contains(cue.position)) {
            cue.position = positionNear(show.positions, before.groundOf(cue.position).x);
            show.cues.put(cue);
        }
    }
    return show;
}

Show withPositionsSpread(Show show)
{
    QHash<PositionId, double> ranks;
    for (const Position& position : show.sortedPositions())
        ranks.insert(position.id, static_cast<double>(ranks.size()));
    const auto last = static_cast<double>(ranks.size() - 1);
    const Frame& frame = show.settings.frame;
    const double halfWidth = std::ceil(frame.width * siteShare / 2);
    for (Position& position : show.positions)
        position.x = onSite(frame.x + (last > 0 ? halfWidth * (2 * ranks.value(position.id) / last - 1) : 0));
    return show;
}

Show withPositionCount(Show show, int count)
{
    QSet<PositionId> spare;
    for (const Position& position : show.positions.mid(count))
        spare.insert(position.id);
    show = withoutPositions(std::move(show), spare);
    const qsizetype old = show.positions.size();
    while (show.positions.size() < count)
        show = withPositionsSpread(withNewPosition(std::move(show)));
    // The new ones are numbered from left to right.
    QList<double> places;
    for (const Position& position : show.positions.mid(old))
        places.append(position.x);
    std::ranges::sort(places);
    for (qsizetype index = 0; index < places.size(); ++index)
        show.positions[old + index].x = places[index];
    return withPositionsSpread(std::move(show));
}

} // namespace kamuro
