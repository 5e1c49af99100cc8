#include "core/document/cue_commands.h"

#include "core/presets/preset_edits.h"
#include "core/schedule/outward.h"

namespace kamuro {

namespace {

bool addCues(Selection& selection, const QString& label, const Result<Show>& next, const CueSet& added)
{
    if (!selection.working().apply(label, next))
        return false;
    selection.selectCues(added);
    emit selection.cuesPlaced();
    return true;
}

} // namespace

void placeCue(Selection& selection, const Preset& preset, PositionId position, double time)
{
    const Shot cue = newShot(preset.id, {}, time);
    const Result<Show> next = withPreset(selection.working().show(), preset);
    addCues(selection, Tr::tr("Add cue"), next ? withCues(*next, {firedFrom(*next, cue, position)}) : next,
            {cue.id});
}

void placeCueAt(Selection& selection, const Preset& preset, Vec3 target, double time)
{
    const Shot cue = newShot(preset.id, {}, time);
    const Result<Show> next = withPreset(selection.working().show(), preset);
    addCues(selection, Tr::tr("Add cue"), next ? withShotAimed(*next, cue, target) : next, {cue.id});
}

void placeBlock(Selection& selection, const Show& source, PatternId pattern, double time)
{
    const Block block{.pattern = pattern, .seed = freshSeed()};
    placeCues(selection, Tr::tr("Place pattern"),
              withCuesAdopted(selection.working().show(), source, shifted({block}, time)));
}

void placeCountdown(Selection& selection, const Layer& layer, double end, CountdownStyle style)
{
    selection.closeBlock();
    const Result<Show> next = withCountdown(selection.document().show(), layer, end, style);
    addCues(selection, Tr::tr("Add countdown"), next,
            next ? idsOf(next->cues.toList()) - idsOf(selection.document().show().cues.toList()) : CueSet{});
}

bool putCues(Selection& selection, const QString& label, const Result<QList<Cue>>& cues)
{
    return cues ? addCues(selection, label, withCues(selection.working().show(), *cues), idsOf(*cues))
                : selection.working().apply(label, cues.error());
}

bool placeCues(Selection& selection, const QString& label, const Result<Placed>& placed)
{
    return placed ? addCues(selection, label, placed->show, placed->cues)
                  : selection.document().apply(label, placed.error());
}

void duplicateCues(Selection& selection)
{
    const QList<Cue> chosen = selection.selectedCues();
    const Range seconds = timesOf(selection.working().schedule(), chosen);
    QList<Cue> copies = copiesOf(chosen);
    if (std::ranges::none_of(chosen, &Cue::isBlock)) {
        putCues(selection, Tr::tr("Duplicate"), shifted(copies, seconds.length() + 1));
        return;
    }
    const BeatGrid& grid = selection.working().schedule().beats();
    int bars = std::max(1, grid.barAt(seconds.max).bar - grid.barAt(seconds.min).bar);
    if (toMilliseconds(grid.after(seconds.min, bars, TimeUnit::Bars)) <= seconds.max)
        ++bars;
    for (Cue& copy : copies)
        copy.setTime(toMilliseconds(grid.after(copy.time(), bars, TimeUnit::Bars)));
    putCues(selection, Tr::tr("Duplicate"), copies);
}

void editCues(Selection& selection, const QString& label, const std::function<Result<>(Cue&)>& edit)
{
    Result<> result;
    const Show next = withEachCue(selection.working().show(), selection.cues(), [&](Cue& cue) {
        if (result)
            result = edit(cue);
    });
    selection.working().apply(label, result ? next : Result<Show>(result.error()));
}

void nudgeCues(Selection& selection, const QList<Cue>& moved)
{
    selection.nudges().edit([&] {
        if (selection.working().apply(Tr::tr("Move cues"), withCues(selection.working().show(), moved)))
            emit selection.cuesPlaced();
    });
}

void deleteCues(Selection& selection)
{
    selection.document().cancelDrag();
    selection.working().apply(Tr::tr("Delete %n cue(s)", nullptr, static_cast<int>(selection.cues().size())),
                              withoutCues(selection.working().show(), selection.cues()));
}

void changePreset(Selection& selection, const PresetRef& preset)
{
    const PresetRef own = counterpartIn(selection.working().show(), preset);
    if (selection.working().apply(Tr::tr("Change preset"),
                                  withCuesFiring(selection.working().show(), selection.cues(), *own)))
        emit selection.presetSelected(selection.working().show().preset(own->id));
}

CueSet selectedUses(const Selection& selection, PresetId preset)
{
    CueSet uses;
    for (const CueId id : selection.cues()) {
        if (const Cue* cue = selection.working().show().cues.find(id);
            cue != nullptr && cue->preset() == preset)
            uses.insert(id);
    }
    return uses;
}

void makeUnique(Selection& selection, const Preset& preset)
{
    const PresetRef copy = copyOf(preset, preset.name);
    if (selection.working().apply(
            Tr::tr("Make unique"),
            withCuesFiring(selection.working().show(), selectedUses(selection, preset.id), *copy)))
        emit selection.presetSelected(selection.working().show().preset(copy->id));
}

} // namespace kamuro
