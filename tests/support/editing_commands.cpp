#include "tests/support/editing_commands.h"

#include "core/compose/compose.h"
#include "core/cues/arranging.h"
#include "core/cues/cake_making.h"
#include "core/cues/color_edits.h"
#include "core/cues/marker_edits.h"
#include "core/cues/sequence.h"
#include "core/cues/time_edits.h"
#include "core/document/cue_commands.h"
#include "core/fields/set_field.h"
#include "core/music/rhythm_edits.h"
#include "core/music/song_edits.h"
#include "core/presets/preset_edits.h"
#include "core/schedule/outward.h"
#include "core/schedule/preset_colors.h"
#include "core/site/camera_edits.h"
#include "core/site/position_edits.h"
#include "core/site/site_edits.h"
#include "core/text/color_words.h"
#include "tests/support/chance.h"
#include "tests/support/samples.h"

namespace kamuro::test {
namespace {

/// Where blocks are nested, a block's own beats keep its times to the millisecond, and elsewhere exactly.
double roundingIn(const Show& show)
{
    const auto isNested = [](const WrittenShot& shot) { return shot.patterns.size() > 1; };
    return std::ranges::any_of(writtenShotsOf(show), isNested) ? 0.001 : 0;
}

template <class List>
auto anyOf(const List& list, Rng rng)
{
    return list.value(static_cast<qsizetype>(rng.bits() % std::max<qsizetype>(1, list.size())));
}

Rgb anyNamedColor(Rng rng)
{
    static const QStringList words{"Red", "Green", "Blue", "Gold", "Purple"};
    return colorWordNamed(anyOf(words, rng))->color;
}

Song unevenSong(const Recording& recording, Rng rng)
{
    Song song{.file = recording.path(), .length = recording.seconds()};
    const double period = 0.35 + 0.4 * rng[0].unit();
    for (int beat = 0; (beat + 1) * period < song.length; ++beat)
        song.rhythm.beats.append(toMilliseconds((beat + 0.3 + 0.1 * rng[1][beat].unit()) * period));
    return song;
}

Cue anyCue(const Show& show, double time, Rng rng)
{
    CueColors colors;
    if (rng[0].unit() < 0.3)
        colors.main = anyNamedColor(rng[1]);
    if (show.patterns.isEmpty() || rng[2].unit() < 0.6)
        return Shot{.preset = anyOf(show.presets, rng[3])->id,
                    .position = anyOf(show.positions, rng[4]).id,
                    .time = time,
                    .seed = rng.seed(),
                    .colors = colors};
    return Block{.pattern = anyOf(show.patterns, rng[3]).id,
                 .time = time,
                 .seed = rng.seed(),
                 .colors = colors,
                 .mirrored = rng[4].unit() < 0.6,
                 .shift = rng[5].unit() < 0.5 ? qRound(3 * rng[6].signedUnit()) : 0};
}

/// The arguments that commands share.
struct CommandMaker {
    EditingState& state;
    Rng rng;
    Show show = state.document.show();
    Show working = state.selection.working().show();
    QList<Cue> chosen = state.selection.selectedCues();
    double rounding = roundingIn(show);
    double time = toMilliseconds(3 + 50 * rng[0].unit());

    static ExpectedTime allBut(const std::function<bool(const WrittenShot&)>& isNamed)
    {
        return [=](const WrittenShot& old) {
            return isNamed(old) ? std::nullopt : std::optional(old.shot.time);
        };
    }
    static ExpectedTime all()
    {
        return allBut([](const WrittenShot&) { return false; });
    }
    ExpectedTime allButSelected() const
    {
        return allBut(
            [cues = state.selection.cues()](const WrittenShot& old) { return old.within.intersects(cues); });
    }
    std::function<void()> applying(const std::function<Result<Show>()>& edit) const
    {
        return [&document = state.document, edit] { document.apply("Edit", edit()); };
    }
    std::function<void()> putting(const std::function<Result<QList<Cue>>()>& edit) const
    {
        return [*this, edit] {
            if (!chosen.isEmpty())
                putCues(state.selection, "Edit", edit());
        };
    }
    /// The shots of the show's own cues that pass a test.
    ExpectedTime allButThoseOf(const std::function<bool(const Cue&)>& test) const
    {
        return allBut(
            [cues = cuesWhere(show, test)](const WrittenShot& old) { return old.within.intersects(cues); });
    }

    std::vector<EditingCommand> addingCommands() const
    {
        const CommandMaker own = *this;
        const PresetRef preset = anyOf(show.presets, rng[1]);
        return {
            {"place",
             [=] {
                 placeCue(own.state.selection, *own.state.presetEditor.preset(),
                          anyOf(own.show.positions, own.rng[2]).id, own.time);
             },
             all()},
            {"place near the selection",
             [=] {
                 own.state.presetEditor.choosePreset(preset);
                 placeCue(own.state.selection, *own.state.presetEditor.preset(),
                          anyOf(own.show.positions, own.rng[2]).id, own.chosen.value(0).time() + 0.3);
             },
             all()},
            {"click the sky",
             [=] {
                 placeCueAt(own.state.selection, *own.state.presetEditor.preset(),
                            {900 * own.rng[2].signedUnit(), 150}, own.time);
             },
             all()},
            {"place a block",
             [=] {
                 if (!own.show.patterns.isEmpty())
                     placeBlock(own.state.selection, own.show, anyOf(own.show.patterns, own.rng[2]).id,
                                own.time);
             },
             all()},
            {"count down",
             [=] {
                 placeCountdown(own.state.selection, own.state.presetEditor.layer(), own.time + 10,
                                CountdownStyle::Shells);
             },
             all()},
            {"copy", [=] { own.state.clipboard.copyCues(); }, all()},
            {"paste", [=] { own.state.clipboard.pasteCues(own.time); }, all()},
            {"duplicate",
             [=] {
                 if (!own.chosen.isEmpty())
                     duplicateCues(own.state.selection);
             },
             all()},
            {"mirror", putting([=] { return mirrored(own.working, own.chosen); }), all()},
            {"repeat", putting([=] { return repeated(own.working, own.chosen, Repeat::EachBar, 1); }), all()},
        };
    }

    std::vector<EditingCommand> selectionCommands() const
    {
        const CommandMaker own = *this;
        const ExpectedTime others = allButSelected();
        const auto sequence = [=]() -> Result<QList<Cue>> {
            Sequence settings;
            shuffle(sequenceFields(), settings, own.rng[2]);
            settings.shots = 2;
            const Result<QList<PositionId>> route =
                routeOf(own.working, shotsIn(own.chosen), settings.places);
            return route ? Result(asCues(*sequenced(own.working, shotsIn(own.chosen), *route, settings)))
                         : route.error();
        };
        const auto setAnyField = [=](Cue& cue) {
            const Field<Cue>& entry = cueFields()[own.rng[2].bits() % cueFields().size()];
            return entry.key == u"time" || entry.key == u"keepsIgnition"
                       ? success()
                       : setField(entry, cue, anyValue(entry, own.rng[3]));
        };
        const auto shiftBlocks = [=] {
            BlockRouter router(own.working);
            QList<Cue> cues = own.chosen;
            for (Cue& cue : cues)
                cue = cue.isBlock()
                          ? Cue(shiftedAcross(router, *cue.block(), 1))
                          : firedFrom(own.working, *cue.shot(), router.shifted(cue.shot()->position, 1));
            return cues;
        };
        return {
            {"delete", [=] { deleteCues(own.state.selection); }, others},
            {"cut", [=] { own.state.clipboard.cutCues(); }, others},
            {"nudge", [=] { nudgeCues(own.state.selection, shifted(own.chosen, 0.37)); }, others},
            {"next track", putting(shiftBlocks), others},
            {"set a field", [=] { editCues(own.state.selection, "Edit", setAnyField); }, others},
            {"change the preset",
             [=] { changePreset(own.state.selection, anyOf(own.show.presets, own.rng[2])); }, others},
            {"make unique", [=] { makeUnique(own.state.selection, *own.state.presetEditor.preset()); },
             others},
            {"flip", putting([=] { return flipped(own.working, own.chosen); }), others},
            {"spread", putting([=] { return spreadInTime(own.working, own.chosen, 2); }), others},
            {"snap", putting([=] { return snappedToBeats(own.working, own.chosen); }), others},
            {"stretch", putting([=] {
                 return stretchedTo(own.state.selection.working().schedule(), own.chosen, own.time);
             }),
             others},
            {"end on the playhead",
             putting([=] { return endedAt(own.state.selection.working().schedule(), own.chosen, own.time); }),
             others},
            {"sequence", putting(sequence), others},
            {"recolour",
             [=] {
                 own.state.selection.working().apply(
                     "Edit", withColorReplaced(own.working, own.state.selection.cues(),
                                               anyNamedColor(own.rng[2]), anyNamedColor(own.rng[3])));
             },
             others},
        };
    }

    std::vector<EditingCommand> groupingCommands() const
    {
        const CommandMaker own = *this;
        const ExpectedTime others = allButSelected();
        // In an open pattern these time the cues of every use anew, by the beats of the open one.
        const ExpectedTime regrouped = state.selection.working().openedBlock() != nullptr ? others : all();
        return {
            {"put in a set",
             [=] {
                 const QString set = own.rng[2].unit() < 0.5 ? "A" : "B";
                 own.state.selection.working().apply("Edit",
                                                     withEachCue(own.working, own.state.selection.cues(),
                                                                 [&](Cue& cue) { cue.putInSet(set); }));
             },
             regrouped},
            {"add a title",
             own.applying([=] { return withTitle(own.show, {.text = "T", .time = own.time}); }), regrouped},
            {"add a view", own.applying([=] {
                 Show next = own.show;
                 next.settings.camera.views.append({{}, QString::number(own.time), own.time, own.time + 3});
                 return next;
             }),
             regrouped},
            {"make a cake",
             [=] {
                 placeCues(own.state.selection, "Edit", withCakeOf(own.working, own.state.selection.cues()));
             },
             others},
            {"make a pattern",
             [=] {
                 placeCues(
                     own.state.selection, "Edit",
                     withNewPattern(own.working, own.state.selection.cues(), QString::number(own.time)));
             },
             regrouped, 0.002},
            {"break blocks",
             [=] {
                 placeCues(own.state.selection, "Edit",
                           withBlocksBroken(own.working, own.state.selection.cues()));
             },
             regrouped},
        };
    }

    std::vector<EditingCommand> siteCommands() const
    {
        const CommandMaker own = *this;
        const Position position = anyOf(show.positions, rng[1]);
        const Structure structure = anyOf(show.structures, rng[1]);
        const Vec3 way{300 * rng[2].signedUnit(), 0, 50 * rng[3].signedUnit()};
        const auto removing = [own](const char* name, const Result<Show>& next) -> EditingCommand {
            return {name, own.applying([=] { return next; }), allBut([=](const WrittenShot& old) {
                        return next && next->position(old.shot.position) == nullptr;
                    })};
        };
        Structure turned = structure;
        turned.heading = 170 * rng[2].signedUnit();
        Position renamed = position;
        renamed.group = "Row";
        renamed.name = "Row " + QString::number(qRound(time));
        return {
            {"add a position", applying([=] { return withNewPosition(own.show); }), all()},
            {"rename a position", applying([=] { return withPosition(own.show, renamed); }), all()},
            {"move a position", applying([=] { return withPositionsMoved(own.show, {position.id}, way); }),
             all()},
            {"move a structure",
             applying([=] { return withSelectionMoved(own.show, {}, {structure.id}, way); }), all()},
            {"turn a structure", applying([=] { return withStructure(own.show, turned); }), all()},
            {"add a structure", applying([=] {
                 return withNewStructure(own.show, static_cast<StructureType>(own.rng[2].bits() % 4), 3);
             }),
             all()},
            {"remove a structure", applying([=] { return withoutStructure(own.show, structure.id); }), all()},
            {"spread the positions", applying([=] { return withPositionsSpread(own.show); }), all()},
            removing("remove a position", withoutPositions(show, {position.id})),
            removing("set their number", withPositionCount(show, 2 + qRound(time) % 7)),
            removing("lay out",
                     withLayout(show, {position.id, anyOf(show.positions, rng[4]).id},
                                {Layout::Shape::Arc, 1 + qRound(time) % 4, 2, 200, QString::number(time)})),
        };
    }

    std::vector<EditingCommand> musicCommands(const RecordingRef& recording) const
    {
        const CommandMaker own = *this;
        const Song song = anyOf(show.music.songs, rng[1]);
        const Song another = unevenSong(*recording, rng[2]);
        const auto changed = [=](const std::function<void(Song&)>& edit) {
            Song next = song;
            edit(next);
            return own.applying([=] { return withSong(own.show, next); });
        };
        // New beats are for the blocks that start on them.
        const auto allButBlocksIn = [=](Range seconds) {
            return own.allButThoseOf(
                [=](const Cue& cue) { return cue.isBlock() && seconds.holds(cue.time()); });
        };
        const auto draft = [=] {
            return composed(own.show, {{recording->path(), recording}},
                            {.presets = own.show.presets, .range = Range{own.time, own.time + 6}});
        };
        return {
            {"move a song", changed([=](Song& next) { next.start = own.time / 2; }), all(), rounding},
            {"trim a song", changed([=](Song& next) {
                 next.in = 1.3;
                 next.out = 3 + own.time / 4;
             }),
             all(), rounding},
            {"remove a song", applying([=] { return withoutSong(own.show, song.id); }), all(), rounding},
            {"add a song", applying([=] { return withSongAdded(own.show, another); }),
             allButBlocksIn({show.music.end(), show.music.end() + another.length}), rounding},
            {"double the tempo", changed([](Song& next) { next.rhythm = doubled(next.rhythm); }),
             allButBlocksIn(song.span()), rounding},
            {"compose", applying(draft), allBut([](const WrittenShot& old) { return old.shot.composed; })},
        };
    }

    std::vector<EditingCommand> timeCommands() const
    {
        const CommandMaker own = *this;
        const Marker marker = anyOf(show.markers, rng[1]);
        const TimeSpan span{time, toMilliseconds(0.1 + 5 * rng[2].unit()), TimeUnit::Seconds,
                            rng[3].unit() < 0.6};
        const auto movingUp = [=](double gone, double by) -> ExpectedTime {
            return [=](const WrittenShot& old) -> std::optional<double> {
                const double from = old.shot.time - span.at;
                if (from < -0.002 || from >= gone)
                    return old.shot.time + (from < 0 ? 0 : by);
                return {};
            };
        };
        const TimeSpan bars{time, 2, TimeUnit::Bars};
        const ExpectedTime earlier =
            allBut([=](const WrittenShot& old) { return old.shot.time > own.time - 1; });
        return {
            {"insert seconds", applying([=] { return withTimeInserted(own.show, span); }),
             movingUp(0, span.amount), rounding},
            {"remove seconds", applying([=] { return withTimeRemoved(own.show, span); }),
             movingUp(span.amount, -span.amount), rounding},
            {"insert bars", applying([=] { return withTimeInserted(own.show, bars); }), earlier},
            {"remove bars", applying([=] { return withTimeRemoved(own.show, bars); }), earlier},
            {"add a marker", applying([=] { return withNewMarker(own.show, own.time); }), all()},
            {"remove a marker", applying([=] { return withoutMarker(own.show, marker.id); }), all()},
            {"move a marker",
             applying([=] { return withMarker(own.show, {marker.id, marker.name, marker.time + 1}); }),
             allButThoseOf([=](const Cue& cue) { return cue.marker() == marker.id; })},
            {"move a section",
             applying([=] { return withSectionMoved(own.show, marker.id, marker.time + 2); }),
             allButThoseOf([=](const Cue& cue) { return cue.time() > marker.time - 0.002; })},
            {"set a camera key",
             applying([=] { return withPoseAt(own.show, own.time, {.eye = {0, 50, 400}}); }), all()},
        };
    }

    std::vector<EditingCommand> designCommands() const
    {
        const CommandMaker own = *this;
        const PresetRef preset =
            show.presets.isEmpty() ? state.presetEditor.preset() : anyOf(show.presets, rng[1]);
        const PatternId pattern = anyOf(show.patterns, rng[1]).id;
        const Rgb from = anyNamedColor(rng[2]);
        const Rgb to = anyNamedColor(rng[3]);
        const ExpectedTime ofOtherPresets =
            allBut([=](const WrittenShot& old) { return old.shot.preset == preset->id; });
        const auto editing = [=](const std::function<void(Preset&)>& edit) {
            return [=] {
                own.state.presetEditor.choosePreset(preset);
                own.state.presetEditor.editPreset("Edit", [&](Preset& edited) {
                    edit(edited);
                    return success();
                });
            };
        };
        return {
            {"resize a preset", editing([](Preset& edited) { edited.layers[0].diameter = 70; }), all()},
            {"recolour a preset", editing([=](Preset& edited) { edited.layers[0].color = to; }),
             ofOtherPresets},
            {"delete a preset", applying([=] {
                 return own.show.presets.size() > 2 ? withoutPreset(own.show, preset->id) : own.show;
             }),
             ofOtherPresets},
            {"delete a pattern", applying([=] { return withoutPattern(own.show, pattern); }),
             allBut([=](const WrittenShot& old) { return old.patterns.contains(pattern); })},
            {"replace a colour", applying([=] { return withColorReplaced(own.show, from, to); }),
             allBut([=](const WrittenShot& old) {
                 return old.colors.contains(QLatin1String(colorWordFor(from)->word));
             })},
        };
    }
};

} // namespace

Show showToEdit(const Recording& recording, Rng rng)
{
    Show show = emptyShow();
    for (Position& position : show.positions)
        position.x += std::round(80 * rng[0][qRound(position.x)].signedUnit());
    for (int index = 0; index < 3; ++index)
        show = withNewStructure(show, static_cast<StructureType>(rng[1][index].bits() % 4), 3);
    show.presets = {builtIn("Red Peony"), builtIn("Blue Peony"), builtIn("Gold Comet"),
                    builtIn("Green Mine")};
    for (int index = 0; index < 2; ++index) {
        show = *withSongAdded(show, unevenSong(recording, rng[2][index]));
        show = withNewMarker(show, 10 + 20 * index);
    }
    for (int index = 0; index < 3; ++index) {
        Pattern pattern{.name = QString::number(index)};
        for (int cue = 0; cue < 4; ++cue)
            pattern.cues.append(anyCue(show, 0.75 * cue, rng[3][index][cue]));
        show.patterns.append(pattern);
    }
    for (int index = 0; index < 16; ++index) {
        Cue cue = anyCue(show, toMilliseconds(4 + 50 * rng[4][index].unit()), rng[5][index]);
        cue.setMarker(index % 5 == 0 ? show.markers.first().id : MarkerId());
        show.cues.put(cue);
    }
    return show;
}

std::vector<EditingCommand> editingCommandsOf(EditingState& state, const RecordingRef& recording, Rng rng)
{
    const CommandMaker maker{state, rng};
    std::vector<EditingCommand> commands;
    for (const std::vector<EditingCommand>& group :
         {maker.addingCommands(), maker.selectionCommands(), maker.groupingCommands(), maker.siteCommands(),
          maker.musicCommands(recording), maker.timeCommands(), maker.designCommands()})
        commands.insert(commands.end(), group.begin(), group.end());
    return commands;
}

} // namespace kamuro::test
