#include "core/cues/cue_edits.h"

#include "core/base/limits.h"
#include "core/base/rng.h"
#include "core/base/tr.h"
#include "core/model/show/names.h"
#include "core/presets/preset_edits.h"
#include "core/sim/launch.h"
#include "core/site/position_edits.h"

#include <QRandomGenerator>

#include <algorithm>

namespace kamuro {

Show emptyShow()
{
    Show show;
    show.settings.framing.follows = true;
    show.positions = {{.name = QT_TRANSLATE_NOOP("Name", "Far left"), .x = -180},
                      {.name = QT_TRANSLATE_NOOP("Name", "Left"), .x = -90},
                      {.name = QT_TRANSLATE_NOOP("Name", "Centre")},
                      {.name = QT_TRANSLATE_NOOP("Name", "Right"), .x = 90},
                      {.name = QT_TRANSLATE_NOOP("Name", "Far right"), .x = 180}};
    return show;
}

int freshSeed()
{
    return Rng(QRandomGenerator::global()->generate()).seed();
}

Shot newShot(PresetId preset, PositionId position, double time)
{
    return {.preset = preset,
            .position = position,
            .time = std::clamp(toMilliseconds(time), 0.0, limits::showSeconds),
            .seed = freshSeed()};
}

Show withEachCue(Show show, const CueSet& cues, const std::function<void(Cue&)>& edit)
{
    QList<Cue> edited = cuesIn(show, cues);
    std::ranges::for_each(edited, edit);
    return withCues(std::move(show), edited);
}

Show withEachShot(Show show, const CueSet& cues, const std::function<void(Shot&)>& edit)
{
    QList<Shot> edited = shotsIn(cuesIn(show, cues));
    std::ranges::for_each(edited, edit);
    return withCues(std::move(show), asCues(edited));
}

Show withoutCues(Show show, const CueSet& cues)
{
    for (const CueId id : cues)
        show.cues.remove(id);
    return show;
}

Show withCues(Show show, const QList<Cue>& cues)
{
    for (Cue cue : cues) {
        // An angle that the user has changed stops counting as guessed.
        if (Shot* shot = cue.shot(); shot != nullptr && shot->angleGuessed) {
            const Cue* old = show.cues.find(shot->id);
            shot->angleGuessed = old != nullptr && !old->isBlock() && old->shot()->angle == shot->angle;
        }
        cue.visit([](auto& own) { own.composed = false; });
        show.cues.put(cue);
    }
    return show;
}

QList<Cue> cuesIn(const Show& show, const CueSet& cues)
{
    std::vector<CueId> ids(cues.begin(), cues.end());
    std::ranges::sort(ids);
    QList<Cue> found;
    found.reserve(cues.size());
    for (const CueId id : ids) {
        if (const Cue* cue = show.cues.find(id))
            found.append(*cue);
    }
    return found;
}

CueSet cuesWhere(const Show& show, const std::function<bool(const Cue&)>& test)
{
    CueSet ids;
    for (const Cue& cue : show.cues) {
        if (test(cue))
            ids.insert(cue.id());
    }
    return ids;
}

CueSet idsOf(const QList<Cue>& cues)
{
    CueSet ids;
    ids.reserve(cues.size());
    for (const Cue& cue : cues)
        ids.insert(cue.id());
    return ids;
}

QList<Cue> shifted(QList<Cue> cues, double seconds)
{
    for (const Cue& cue : std::as_const(cues))
        seconds = std::clamp(seconds, -cue.time(), limits::showSeconds - cue.time());
    if (seconds == 0)
        return cues;
    for (Cue& cue : cues)
        cue.setTime(std::clamp(toMilliseconds(cue.time() + seconds), 0.0, limits::showSeconds));
    return cues;
}

Shot copyOf(Shot shot)
{
    shot.id = CueId::fresh();
    shot.address.clear();
    return shot;
}

QList<Cue> copiesOf(QList<Cue> cues)
{
    for (Cue& cue : cues) {
        if (Block* block = cue.block())
            block->id = CueId::fresh();
        else
            cue = copyOf(*cue.shot());
    }
    return cues;
}

PositionId middlePosition(const Show& show)
{
    return positionNear(show.positions, {});
}

PositionId adoptPosition(Show& show, const Position& position)
{
    for (const Position& own : std::as_const(show.positions)) {
        if (own.id == position.id || nameKey(own.name) == nameKey(position.name))
            return own.id;
    }
    show.positions.append(position);
    if (show.structure(position.structure) == nullptr)
        show.positions.last().structure = {};
    // The id of a removed position stays in use in the patterns, as an alias.
    if (show.aliases.contains(position.id))
        show.positions.last().id = PositionId::fresh();
    return show.positions.last().id;
}

bool standsUpright(const Preset& preset)
{
    return !preset.lift.hasHeight() || preset.cake.isCake();
}

Show withShotAimed(Show show, Shot shot, Vec3 target)
{
    // A target in the front view has no depth, so any position under it will do.
    const bool hasDepth = target.z != 0;
    const auto offsetOf = [&](const Position& position) {
        return position.y > target.y / 2
                   ? HUGE_VAL
                   : std::hypot(position.x - target.x, hasDepth ? position.z - target.z : 0);
    };
    const auto nearest = std::ranges::min_element(std::as_const(show.positions), {}, offsetOf);
    // Only a single shell is sent sideways to the target; anything else stands under it.
    const ResolvedPreset& preset = *show.preset(shot.preset);
    const double reach = preset.isSingleShell() ? std::max(target.y, 10.0) : 15;
    if (nearest != show.positions.constEnd() && offsetOf(*nearest) <= reach) {
        shot.position = nearest->id;
    } else {
        show = withNewPosition(std::move(show), std::round(target.x));
        show.positions.last().z = std::clamp(std::round(target.z), siteRange.min, siteRange.max) + 0.0;
        shot.position = show.positions.last().id;
    }
    const Vec3 way = target - show.placeOf(shot.position);
    if (!standsUpright(preset) && hasDepth)
        shot = aimedAt(shot, preset, show.settings.wind, way, Lean::Forward);
    show.cues.put(standsUpright(preset) ? shot : aimedAt(shot, preset, show.settings.wind, way));
    return show;
}

Result<Show> withCuesFiring(const Show& show, const CueSet& cues, const Preset& preset)
{
    Result<Show> next = withPreset(show, preset);
    if (!next)
        return next;
    return withEachShot(*next, cues, [&](Shot& shot) { shot.preset = preset.id; });
}

} // namespace kamuro
