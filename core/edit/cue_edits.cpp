#include "core/edit/cue_edits.h"

#include "core/model/dice.h"
#include "core/model/limits.h"
#include "core/model/names.h"
#include "core/model/tr.h"
#include "core/sim/launch.h"

#include <QRandomGenerator>

#include <algorithm>

namespace kamuro {

Show emptyShow()
{
    Show show;
    show.positions = {{.name = Tr::tr("Far left"), .x = -180},
                      {.name = Tr::tr("Left"), .x = -90},
                      {.name = Tr::tr("Centre")},
                      {.name = Tr::tr("Right"), .x = 90},
                      {.name = Tr::tr("Far right"), .x = 180}};
    return show;
}

int freshSeed()
{
    return Dice(QRandomGenerator::global()->generate()).seed();
}

Cue newCue(PresetId preset, PositionId position, double time)
{
    const Cue cue{.preset = preset, .position = position, .seed = freshSeed()};
    return shifted({cue}, time).first();
}

Show withEachCue(Show show, const CueSet& cues, const std::function<void(Cue&)>& edit)
{
    for (Cue& cue : show.cues) {
        if (cues.contains(cue.id))
            edit(cue);
    }
    return show;
}

Show withoutCues(Show show, const CueSet& cues)
{
    show.cues.removeIf([&](const Cue& cue) { return cues.contains(cue.id); });
    return show;
}

Show withCues(Show show, const QList<Cue>& cues)
{
    QHash<CueId, const Cue*> waiting;
    for (const Cue& cue : cues)
        waiting.insert(cue.id, &cue);
    for (Cue& cue : show.cues) {
        if (const Cue* replacement = waiting.take(cue.id))
            cue = *replacement;
    }
    for (const Cue& cue : cues) {
        if (waiting.contains(cue.id))
            show.cues.append(cue);
    }
    return show;
}

QList<Cue> cuesIn(const Show& show, const CueSet& cues)
{
    QList<Cue> found;
    std::ranges::copy_if(show.cues, std::back_inserter(found),
                         [&](const Cue& cue) { return cues.contains(cue.id); });
    return found;
}

CueSet idsOf(const QList<Cue>& cues)
{
    CueSet ids;
    for (const Cue& cue : cues)
        ids.insert(cue.id);
    return ids;
}

QList<Cue> shifted(QList<Cue> cues, double seconds)
{
    for (const Cue& cue : std::as_const(cues))
        seconds = std::clamp(seconds, -cue.time, limits::showSeconds - cue.time);
    if (seconds == 0)
        return cues;
    for (Cue& cue : cues)
        cue.time = std::clamp(std::round((cue.time + seconds) * 1000) / 1000, 0.0, limits::showSeconds);
    return cues;
}

QList<Cue> copiesOf(QList<Cue> cues)
{
    for (Cue& cue : cues)
        cue.id = CueId::fresh();
    return cues;
}

PositionId middlePosition(const Show& show)
{
    const auto middle = std::ranges::min_element(
        show.positions, {}, [](const Position& position) { return std::abs(position.x); });
    return middle != show.positions.end() ? middle->id : PositionId{};
}

PositionId adoptPosition(Show& show, const Position& position)
{
    for (const Position& own : std::as_const(show.positions)) {
        if (own.id == position.id || nameKey(own.name) == nameKey(position.name))
            return own.id;
    }
    show.positions.append(position);
    return position.id;
}

bool standsUpright(const Preset& preset)
{
    return preset.lift.type == LiftType::Ground || preset.cake.isCake();
}

Show withCueAimed(Show show, Cue cue, Vec3 target)
{
    const auto distance = [&](const Position& position) { return std::abs(position.x - target.x); };
    const auto nearest = std::ranges::min_element(std::as_const(show.positions), {}, distance);
    // Only a single shell is sent sideways to the target; anything else stands under it.
    const Preset& preset = *show.preset(cue.preset);
    const double reach =
        preset.lift.type == LiftType::Shell && !preset.cake.isCake() ? std::max(target.y, 10.0) : 15;
    if (nearest != show.positions.cend() && distance(*nearest) <= reach) {
        cue.position = nearest->id;
    } else {
        show.positions.append({.name = freeName(Tr::tr("Position"), positionNames(show)),
                               .x = std::clamp(std::round(target.x), siteRange.min, siteRange.max)});
        cue.position = show.positions.last().id;
    }
    show.cues.append(standsUpright(preset)
                         ? cue
                         : aimedAt(cue, preset, show.settings.wind, target - show.groundOf(cue.position)));
    return show;
}

} // namespace kamuro
