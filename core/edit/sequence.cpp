#include "core/edit/sequence.h"

#include "core/base/limits.h"
#include "core/base/rng.h"
#include "core/base/tr.h"
#include "core/edit/cue_edits.h"
#include "core/model/outward.h"

#include <algorithm>

namespace kamuro {
namespace {

/// The firing of one station: a position of the route, or one of the cues that stay where they are.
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

} // namespace

Result<QList<PositionId>> routeOf(const Show& show, const QList<Shot>& cues, Sequence::Places places,
                                  const QSet<PositionId>& picked)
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
        return home != nullptr && (home->isInRowWith(*home) ? !position.isInRowWith(*home)
                                                            : static_cast<bool>(position.structure));
    });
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

Result<QList<Shot>> sequenced(const Show& show, QList<Shot> cues, const QList<PositionId>& route,
                              const Sequence& sequence)
{
    if (cues.isEmpty())
        return cues;
    const bool stay = route.isEmpty();
    std::ranges::stable_sort(cues, {}, [&](const Shot& cue) {
        return std::tuple(stay ? show.placeOf(cue.position).x : 0, cue.time, cue.angle);
    });
    const double start = std::ranges::min(cues, {}, &Shot::time).time;
    const auto stations = static_cast<int>(stay ? cues.size() : route.size());
    const int shots = !sequence.isSpread()
                          ? 1
                          : std::max(sequence.shots, sequence.angles == Sequence::Angles::Crossing ? 2 : 1);
    const QList<Turn> turns = turnsIn(sequence.order, stations, Rng(sequence.seed));
    const qsizetype count = std::max(turns.size(), cues.size());
    if (count * shots > limits::cues)
        return Error{Tr::tr("A show cannot have more cues than the limit of %1.").arg(limits::cues)};

    const BeatGrid grid(show.music);
    QList<Shot> laid;
    CueSet used;
    for (qsizetype index = 0; index < count; ++index) {
        const Turn turn = turns[index % turns.size()];
        const qsizetype step = turn.step + index / turns.size() * (turns.last().step + 1);
        Shot model = cues[stay ? turn.station : index % cues.size()];
        if (!stay)
            model = firedFrom(show, model, route[turn.station]);
        if (sequence.order != Sequence::Order::Kept)
            model.time = toMilliseconds(grid.after(
                start, sequence.isStepped() ? sequence.step * static_cast<double>(step) : 0, sequence.unit));
        for (int shot = 0; shot < shots; ++shot) {
            Shot cue = used.contains(model.id) ? copyOf(model) : model;
            if (cue.id != model.id)
                cue.seed = Rng(sequence.seed)[model.seed][laid.size()].seed();
            used.insert(model.id);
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
