#include "core/edit/arranging.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edit/cue_edits.h"
#include "core/edit/position_edits.h"
#include "core/model/beat_grid.h"

#include "core/model/outward.h"
#include <algorithm>
#include <set>

namespace kamuro {
namespace {

void sortAcross(const Show& show, QList<Cue>& cues)
{
    std::ranges::stable_sort(
        cues, {}, [&](const Cue& cue) { return std::pair(show.placeOf(cue.position).x, cue.time); });
}

void setTime(Cue& cue, double time)
{
    cue.time = std::clamp(toMilliseconds(time), 0.0, limits::showSeconds);
}

Cue twinOf(const Cue& cue)
{
    Cue twin = copiesOf({cue}).first();
    twin.seed = freshSeed();
    return twin;
}

Error noBeats()
{
    return {Tr::tr("There are no beats here. Add music, or tap its tempo.")};
}

/// The step at which the position at `index` fires, of positions from 0 to `last` from left to right.
int stepInSweep(Sweep sweep, int index, int last)
{
    const int fromEdge = std::min(index, last - index);
    switch (sweep) {
    case Sweep::Rightward:
        return index;
    case Sweep::Leftward:
        return last - index;
    case Sweep::Outward:
        return last / 2 - fromEdge;
    case Sweep::Inward:
        break;
    }
    return fromEdge;
}

} // namespace

QList<Cue> mirrored(const Show& show, const QList<Cue>& cues)
{
    const auto keyOf = [](const Cue& cue) {
        return std::tuple(cue.time, cue.position, cue.preset, cue.angle, cue.pattern, cue.mirrored,
                          cue.shift);
    };
    std::set<decltype(keyOf(Cue()))> taken;
    for (const Cue& cue : show.cues)
        taken.insert(keyOf(cue));
    QList<Cue> all = cues;
    for (const Cue& cue : flipped(show, cues)) {
        if (!taken.contains(keyOf(cue)))
            all.append(twinOf(cue));
    }
    return all;
}

QList<Cue> fanned(const Show& show, QList<Cue> cues, double degrees)
{
    sortAcross(show, cues);
    const auto last = static_cast<double>(cues.size() - 1);
    for (int index = 0; index < cues.size(); ++index)
        cues[index].angle = last > 0 ? std::round(10 * degrees * (index - last / 2) / last) / 10 + 0.0 : 0;
    return cues;
}

QList<Cue> fanOf(const Show& show, const Cue& cue, int shots, double degrees)
{
    QList<Cue> cues{cue};
    while (cues.size() < shots)
        cues.append(twinOf(cue));
    cues = fanned(show, cues, degrees);
    for (Cue& shot : cues)
        shot.angle = std::remainder(shot.angle + cue.angle, 360) + 0.0;
    return cues;
}

QList<Cue> chased(const Show& show, QList<Cue> cues, Sweep sweep, double step)
{
    if (cues.isEmpty() || show.positions.isEmpty())
        return cues;
    std::ranges::stable_sort(cues, {}, &Cue::time);
    const double start = cues.first().time;
    QSet<PositionId> own;
    for (const Cue& cue : std::as_const(cues))
        own.insert(cue.position);
    const bool dealt = cues.size() == 1 || own.size() < cues.size() || own.contains(PositionId{});
    QList<Position> route = show.sortedPositions();
    const Position* home = own.size() == 1 ? show.position(*own.begin()) : nullptr;
    const bool staysInRow = home != nullptr && home->isInRowWith(*home);
    route.removeIf([&](const Position& position) {
        if (!dealt)
            return !own.contains(position.id);
        return staysInRow ? !position.isInRowWith(*home) : home != nullptr && position.structure;
    });
    if (cues.size() == 1) {
        while (cues.size() < route.size())
            cues.append(twinOf(cues.first()));
    }

    // Each position with the step at which it fires; outward and inward, two share a step.
    const int last = static_cast<int>(route.size()) - 1;
    QList<std::pair<int, PositionId>> turns;
    for (int index = 0; index <= last; ++index)
        turns.append({stepInSweep(sweep, index, last), route[index].id});
    std::ranges::stable_sort(turns, {}, &std::pair<int, PositionId>::first);
    for (qsizetype index = 0; index < cues.size(); ++index) {
        Cue& cue = cues[index];
        const auto& [turn, position] =
            dealt ? turns[index % turns.size()]
                  : *std::ranges::find(turns, cue.position, &std::pair<int, PositionId>::second);
        const qsizetype lap = index / turns.size();
        cue = firedFrom(show, cue, position);
        setTime(cue, start + step * static_cast<double>(turn + lap * (turns.last().first + 1)));
    }
    return cues;
}

QList<Cue> spreadInTime(const Show& show, QList<Cue> cues, double seconds)
{
    std::map<double, int> ranks;
    for (const Cue& cue : std::as_const(cues))
        ranks[cue.time];
    if (cues.size() < 2)
        return cues;
    int count = 0;
    for (auto& [time, rank] : ranks)
        rank = count++;
    const double first = ranks.begin()->first;
    sortAcross(show, cues);
    for (int index = 0; index < cues.size(); ++index) {
        setTime(cues[index],
                first + (count > 1 ? (ranks.rbegin()->first - first) * ranks[cues[index].time] / (count - 1)
                                   : seconds * index / static_cast<double>(cues.size() - 1)));
    }
    return cues;
}

Result<QList<Cue>> snappedToBeats(const Show& show, QList<Cue> cues)
{
    bool any = false;
    for (Cue& cue : cues) {
        const std::optional<double> beat = show.music.nearestBeat(cue.time);
        setTime(cue, beat.value_or(cue.time));
        any = any || beat;
    }
    return any ? Result(cues) : noBeats();
}

Result<QList<Cue>> repeated(const Show& show, const QList<Cue>& cues, Repeat repeat, int times)
{
    const BeatGrid grid(show.music);
    const TimeUnit unit = repeat == Repeat::EachBar ? TimeUnit::Bars : TimeUnit::Beats;
    QList<Cue> all = cues;
    for (const Cue& cue : cues) {
        const std::optional<double> nearest = show.music.nearestBeat(cue.time);
        for (int copy = 1; nearest && copy <= times && all.size() <= limits::cues; ++copy) {
            const double beat = toMilliseconds(grid.after(*nearest, copy, unit));
            if (beat > show.music.end())
                break;
            if (show.music.nearestBeat(beat) != beat)
                continue;
            all.append(twinOf(cue));
            setTime(all.last(), beat + cue.time - *nearest);
        }
    }
    return all.size() > cues.size() ? Result(all) : noBeats();
}

} // namespace kamuro
