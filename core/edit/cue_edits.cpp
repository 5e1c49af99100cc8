#include "core/edit/cue_edits.h"

#include "core/base/limits.h"
#include "core/base/rng.h"
#include "core/base/tr.h"
#include "core/edit/position_edits.h"
#include "core/model/names.h"
#include "core/sim/launch.h"

#include <QRandomGenerator>

#include <algorithm>

namespace kamuro {

Show emptyShow()
{
    Show show;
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

Cue newCue(PresetId preset, PositionId position, double time)
{
    const Cue cue{.preset = preset, .position = position, .seed = freshSeed()};
    return shifted({cue}, time).first();
}

Show withEachCue(Show show, const CueSet& cues, const std::function<void(Cue&)>& edit)
{
    QList<Cue> edited = cuesIn(show, cues);
    std::ranges::for_each(edited, edit);
    return withCues(std::move(show), edited);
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
        // An angle that someone has set is no guess.
        const Cue* old = cue.angleGuessed ? show.cues.find(cue.id) : nullptr;
        cue.angleGuessed = old != nullptr && old->angle == cue.angle && cue.angleGuessed;
        cue.composed = false;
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
            ids.insert(cue.id);
    }
    return ids;
}

CueSet idsOf(const QList<Cue>& cues)
{
    CueSet ids;
    ids.reserve(cues.size());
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
        cue.time = std::clamp(toMilliseconds(cue.time + seconds), 0.0, limits::showSeconds);
    return cues;
}

QList<Cue> copiesOf(QList<Cue> cues)
{
    for (Cue& cue : cues) {
        cue.id = CueId::fresh();
        cue.address.clear();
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
    return position.id;
}

bool standsUpright(const Preset& preset)
{
    return !preset.lift.hasHeight() || preset.cake.isCake();
}

Show withCueAimed(Show show, Cue cue, Vec3 target)
{
    // A target in the front view says nothing of its depth, so any position under it will do.
    const bool hasDepth = target.z != 0;
    const auto offsetOf = [&](const Position& position) {
        return position.y > target.y / 2
                   ? HUGE_VAL
                   : std::hypot(position.x - target.x, hasDepth ? position.z - target.z : 0);
    };
    const auto nearest = std::ranges::min_element(std::as_const(show.positions), {}, offsetOf);
    // Only a single shell is sent sideways to the target; anything else stands under it.
    const Preset& preset = *show.preset(cue.preset);
    const double reach = preset.isSingleShell() ? std::max(target.y, 10.0) : 15;
    if (nearest != show.positions.constEnd() && offsetOf(*nearest) <= reach) {
        cue.position = nearest->id;
    } else {
        show = withNewPosition(std::move(show), std::round(target.x));
        show.positions.last().z = std::clamp(std::round(target.z), siteRange.min, siteRange.max) + 0.0;
        cue.position = show.positions.last().id;
    }
    const Vec3 way = target - show.placeOf(cue.position);
    if (!standsUpright(preset) && hasDepth)
        cue = aimedAt(cue, preset, show.settings.wind, way, Lean::Forward);
    show.cues.put(standsUpright(preset) ? cue : aimedAt(cue, preset, show.settings.wind, way));
    return show;
}

} // namespace kamuro
