#include "core/cues/sequence.h"

#include "core/base/limits.h"
#include "core/base/rng.h"
#include "core/base/tr.h"
#include "core/cues/cue_edits.h"
#include "core/model/show/names.h"
#include "core/schedule/outward.h"

#include <algorithm>
#include <map>

namespace kamuro {
namespace {

/// One firing of a station. A station is a position of the route or, without a route, one of the cues.
struct Turn {
    int step = 0;
    int station = 0;
};

/// In order of their steps.
QList<Turn> turnsIn(Sequence::Order order, int stations, Rng rng)
{
    using enum Sequence::Order;
    const int last = stations - 1;
    QList<int> shuffled(stations);
    std::iota(shuffled.begin(), shuffled.end(), 0);
    std::ranges::stable_sort(shuffled, {}, [&](int station) { return rng[station].bits(); });
    QList<Turn> turns;
    for (int station = 0; station <= last; ++station) {
        const int fromEdge = std::min(station, last - station);
        const int step = order == Rightward || order == Bouncing ? station
                         : order == Leftward                     ? last - station
                         : order == Outward                      ? last / 2 - fromEdge
                         : order == Inward                       ? fromEdge
                         : order == Alternating                  ? station % 2
                         : order == Random                       ? shuffled[station]
                                                                 : 0;
        turns.append({step, station});
        if (order == Bouncing && station < last)
            turns.append({2 * last - station, station});
    }
    std::ranges::stable_sort(turns, {}, &Turn::step);
    return turns;
}

/// From −1 for the first of `count` to 1 for the last.
double sideOf(int index, int count)
{
    return count > 1 ? 2.0 * index / (count - 1) - 1 : 0;
}

/// From 0 for the lowest to 1 for the highest.
double levelAt(double side, Sequence::Heights heights, Rng rng)
{
    using enum Sequence::Heights;
    return heights == Arch        ? 1 - side * side
           : heights == Valley    ? std::abs(side)
           : heights == Stairs    ? (side + 1) / 2
           : heights == Scattered ? rng.unit()
                                  : 1;
}

/// Sets the angle and the height of one of the shots that a station fires.
void aimShot(Shot& cue, const Show& show, const Sequence& sequence, std::pair<int, int> station,
             std::pair<int, int> shot)
{
    using enum Sequence::Angles;
    const auto [index, stations] = station;
    const auto [number, shots] = shot;
    const double side = sideOf(index * shots + number, stations * shots);
    if (sequence.angles != Kept) {
        const double upright = stations == 1 && sequence.isSpread()
                                   ? cue.angle
                                   : firedFrom(show, {.id = {}, .preset = cue.preset}, cue.position).angle;
        const double lean =
            sequence.angles == Parallel
                ? sequence.lean
                : sequence.degrees / 2 * (sequence.angles == Fan ? side : sideOf(number, shots));
        cue.angle = std::remainder(upright + std::round(10 * lean) / 10, 360) + 0.0;
    }
    if (sequence.heights != Sequence::Heights::Kept && show.preset(cue.preset)->lift.hasHeight())
        cue.height = std::round(std::lerp(sequence.lowest, sequence.highest,
                                          levelAt(side, sequence.heights, Rng(sequence.seed)[cue.seed])));
}

/// The shots that one station fires in one turn.
using Salvo = QList<Shot>;

/// With `areFans`, shots of the same position and time form one salvo.
QList<Salvo> salvosOf(const QList<Shot>& cues, bool areFans)
{
    QList<Salvo> salvos;
    std::map<std::pair<PositionId, double>, qsizetype> indices;
    for (const Shot& cue : cues) {
        const auto [known, isNew] = indices.try_emplace({cue.position, cue.time}, salvos.size());
        if (isNew || !areFans)
            salvos.append(Salvo{cue});
        else
            salvos[known->second].append(cue);
    }
    return salvos;
}

/// `salvos` are sorted from left to right. For a bouncing order in which a position already fires more than
/// once, returns their positions as the route; otherwise empty.
QList<PositionId> ownRouteOf(const QList<Salvo>& salvos, Sequence::Order order)
{
    QList<PositionId> route;
    for (const Salvo& salvo : salvos) {
        if (!route.contains(salvo.first().position))
            route.append(salvo.first().position);
    }
    return order == Sequence::Order::Bouncing && route.size() < salvos.size() ? route : QList<PositionId>();
}

/// The middle position of each group, from left to right. One without a group stands for itself.
QList<Position> middlesOfGroups(const QList<Position>& positions)
{
    QList<Position> middles;
    QMap<QString, QList<Position>> groups;
    for (const Position& position : positions)
        (position.group.isEmpty() ? middles : groups[position.group]).append(position);
    for (const QList<Position>& members : std::as_const(groups))
        middles.append(members[members.size() / 2]);
    std::ranges::stable_sort(middles, {}, &Position::x);
    return middles;
}

} // namespace

Result<QList<PositionId>> routeOf(const Show& show, const QList<Shot>& cues, Sequence::Places places,
                                  const QSet<PositionId>& picked, const QString& group)
{
    using enum Sequence::Places;
    if (places == Own)
        return QList<PositionId>();
    const bool haveOneHome =
        !cues.isEmpty() && std::ranges::count(cues, cues.first().position, &Shot::position) == cues.size();
    const Position* home = haveOneHome ? show.position(cues.first().position) : nullptr;
    QList<Position> row = show.sortedPositions();
    row.removeIf([&](const Position& position) {
        if (places == Picked)
            return !picked.contains(position.id);
        if (!group.isEmpty() && places != EachGroup)
            return nameKey(position.group) != nameKey(group);
        const PositionGroup limits = show.groupOf(position);
        const auto mayFire = [&](const Shot& cue) { return limits.mayFire(*show.preset(cue.preset)); };
        const bool isHome = home != nullptr && home->group == position.group;
        if (!isHome && !cues.isEmpty() && std::ranges::none_of(cues, mayFire))
            return true;
        if (places == EachGroup)
            return false;
        return home != nullptr && (home->isInRowWith(*home) ? !position.isInRowWith(*home)
                                                            : static_cast<bool>(position.structure));
    });
    if (!group.isEmpty() && row.isEmpty())
        return Error{Tr::tr("No position is in a group named “%1”.").arg(group)};
    if (places == EachGroup)
        row = middlesOfGroups(row);
    const auto count = static_cast<int>(row.size());
    QList<PositionId> route;
    for (int index = 0; index < count; ++index) {
        const double side = sideOf(index, count);
        const bool isMiddle = std::min(index, count - 1 - index) >= (count + 1) / 4;
        const bool isLeftOut = (places == LeftHalf && side > 0) || (places == RightHalf && side < 0) ||
                               (places == Middle && !isMiddle) || (places == Ends && isMiddle && count > 2) ||
                               (places == EveryOther && index % 2 == 1);
        if (!isLeftOut)
            route.append(row[index].id);
    }
    if (places == Picked && route.isEmpty())
        return Error{Tr::tr("No position is selected. Select some in the plan first.")};
    return route;
}

int stepsIn(Sequence::Order order, int positions)
{
    return turnsIn(order, positions, Rng(0)).last().step;
}

Result<QList<Shot>> sequenced(const Show& show, QList<Shot> cues, QList<PositionId> route,
                              const Sequence& sequence)
{
    if (cues.isEmpty())
        return cues;
    const int least = !sequence.isSpread()
                          ? 1
                          : std::max(sequence.shots, sequence.angles == Sequence::Angles::Crossing ? 2 : 1);
    const auto sortCues = [&](bool across) {
        std::ranges::stable_sort(cues, {}, [&](const Shot& cue) {
            return std::tuple(across ? show.placeOf(cue.position).x : 0, cue.time, cue.angle);
        });
    };
    if (route.isEmpty()) {
        sortCues(true);
        route = ownRouteOf(salvosOf(cues, least > 1), sequence.order);
    }
    const bool stay = route.isEmpty();
    sortCues(stay);
    const QList<Salvo> salvos = salvosOf(cues, least > 1);
    const double start = std::ranges::min(cues, {}, &Shot::time).time;
    const auto stations = static_cast<int>(stay ? salvos.size() : route.size());
    const QList<Turn> turns = turnsIn(sequence.order, stations, Rng(sequence.seed));
    const qsizetype count = std::max(turns.size(), salvos.size());

    const BeatGrid grid(show.music);
    QList<Shot> laid;
    CueSet used;
    for (qsizetype index = 0; index < count; ++index) {
        const Turn turn = turns[index % turns.size()];
        const qsizetype step = turn.step + index / turns.size() * (turns.last().step + 1);
        const Salvo& salvo = salvos[stay ? turn.station : index % salvos.size()];
        const int shots = std::max(least, static_cast<int>(salvo.size()));
        if (laid.size() + shots > limits::cues)
            return Error{Tr::tr("A show cannot have more cues than the limit of %1.").arg(limits::cues)};
        for (int shot = 0; shot < shots; ++shot) {
            const Shot& model = salvo[shot % salvo.size()];
            Shot cue = used.contains(model.id) ? copyOf(model) : model;
            if (cue.id != model.id)
                cue.seed = Rng(sequence.seed)[model.seed][laid.size()].seed();
            used.insert(model.id);
            if (!stay)
                cue = firedFrom(show, cue, route[turn.station]);
            if (sequence.order != Sequence::Order::Kept)
                cue.time = toMilliseconds(
                    grid.after(start, sequence.isStepped() ? sequence.step * static_cast<double>(step) : 0,
                               sequence.unit));
            aimShot(cue, show, sequence, {turn.station, stations}, {shot, shots});
            if (const qsizetype colors = sequence.colors.size(); colors > 0)
                cue.colors.main = sequence.colors[(stations == 1          ? shot
                                                   : sequence.isStepped() ? step
                                                                          : turn.station) %
                                                  colors];
            laid.append(cue);
        }
    }
    return laid;
}

} // namespace kamuro
