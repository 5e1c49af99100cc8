#include "core/cues/arranging.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/cues/cue_edits.h"
#include "core/model/show/beat_grid.h"
#include "core/schedule/cue_resolver.h"
#include "core/schedule/mirror.h"
#include "core/schedule/outward.h"

#include <algorithm>
#include <set>

namespace kamuro {
namespace {

void sortAcross(const Show& show, QList<Cue>& cues)
{
    std::ranges::stable_sort(cues, {}, [&](const Cue& cue) {
        return std::pair(cue.isBlock() ? 0 : show.placeOf(cue.shot()->position).x, cue.time());
    });
}

void setTime(Cue& cue, double time)
{
    cue.setTime(std::clamp(toMilliseconds(time), 0.0, limits::showSeconds));
}

Cue twinOf(const Cue& cue)
{
    Cue twin = copiesOf({cue}).first();
    twin.visit([](auto& own) { own.seed = freshSeed(); });
    return twin;
}

Error noBeats()
{
    return {Tr::tr("There are no beats here. Add music, or tap its tempo.")};
}

} // namespace

QList<Cue> flipped(const Show& show, QList<Cue> cues)
{
    CueResolver resolver(show);
    QSet<PositionId> used;
    for (const Cue& cue : std::as_const(cues)) {
        for (const Shot& shot : resolver.firedBy(cue))
            used.insert(shot.position);
    }
    const PositionMap mirror = mirrorOf(show, used);
    for (Cue& cue : cues)
        cue = resolver.carried(
            cue, true, [&](PositionId position) { return mirror.value(show.onSite(position), position); });
    return cues;
}

Block shiftedAcross(BlockRouter& router, Block block, int places)
{
    if (places == 0)
        return block;
    block = router.rerouted(block, [&](PositionId position) { return router.shifted(position, places); });
    block.shift += places;
    return block;
}

QList<Cue> mirrored(const Show& show, const QList<Cue>& cues)
{
    const auto keyOf = [](const Cue& cue) {
        const Shot shot = cue.isBlock() ? Shot{.id = {}} : *cue.shot();
        const Block block = cue.isBlock() ? *cue.block() : Block{.id = {}};
        return std::tuple(cue.time(), shot.position, shot.preset, shot.angle, block.pattern, block.mirrored,
                          block.shift);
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

QList<Cue> spreadInTime(const Show& show, QList<Cue> cues, double seconds)
{
    std::map<double, int> ranks;
    for (const Cue& cue : std::as_const(cues))
        ranks[cue.time()];
    if (cues.size() < 2)
        return cues;
    int count = 0;
    for (auto& [time, rank] : ranks)
        rank = count++;
    const double first = ranks.begin()->first;
    sortAcross(show, cues);
    for (int index = 0; index < cues.size(); ++index) {
        setTime(cues[index],
                first + (count > 1 ? (ranks.rbegin()->first - first) * ranks[cues[index].time()] / (count - 1)
                                   : seconds * index / static_cast<double>(cues.size() - 1)));
    }
    return cues;
}

Result<QList<Cue>> snappedToBeats(const Show& show, QList<Cue> cues)
{
    bool any = false;
    for (Cue& cue : cues) {
        const std::optional<double> beat = show.music.nearestBeat(cue.time());
        setTime(cue, beat.value_or(cue.time()));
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
        const std::optional<double> nearest = show.music.nearestBeat(cue.time());
        for (int copy = 1; nearest && copy <= times && all.size() <= limits::cues; ++copy) {
            const double beat = toMilliseconds(grid.after(*nearest, copy, unit));
            if (beat > show.music.end())
                break;
            if (show.music.nearestBeat(beat) != beat)
                continue;
            all.append(twinOf(cue));
            setTime(all.last(), beat + cue.time() - *nearest);
        }
    }
    return all.size() > cues.size() ? Result(all) : noBeats();
}

} // namespace kamuro
