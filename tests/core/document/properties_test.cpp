#include "core/cues/arranging.h"
#include "core/cues/cake_making.h"
#include "core/cues/color_edits.h"
#include "core/cues/marker_edits.h"
#include "core/cues/sequence.h"
#include "core/cues/time_edits.h"
#include "core/document/cue_commands.h"
#include "core/fields/set_field.h"
#include "core/format/built_in.h"
#include "core/music/song_edits.h"
#include "core/presets/layer_edits.h"
#include "core/presets/preset_edits.h"
#include "core/render/renderer.h"
#include "core/schedule/framing.h"
#include "core/sim/shell.h"
#include "core/site/camera_edits.h"
#include "core/site/position_edits.h"
#include "core/site/site_edits.h"
#include "core/sound/mixer.h"
#include "core/store/kamuro_file.h"
#include "core/text/color_words.h"
#include "tests/support/chance.h"
#include "tests/support/editing_state.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class PropertiesTest : public QObject {
    Q_OBJECT

    template <class Owner>
    static bool agree(const Fields<Owner>& table, const Owner& first, const Owner& second)
    {
        return std::ranges::all_of(table, [&](const Field<Owner>& entry) {
            return !entry.exists(first) || (entry.isAutomatic(first) ? entry.isAutomatic(second)
                                                                     : entry.get(first) == entry.get(second));
        });
    }

    template <class Owner>
    static Result<> setAny(const Fields<Owner>& table, Owner& owner, Rng rng)
    {
        const Field<Owner>& entry = table[rng.bits() % table.size()];
        return entry.exists(owner) ? setField(entry, owner, anyValue(entry, rng[0])) : success();
    }

    /// The edits of songs, patterns, time and colours.
    static std::vector<std::function<void()>> revisionsOf(EditingState& state, Rng rng)
    {
        const Show show = state.document.show();
        const double time = toMilliseconds(60 * rng[1].unit());
        const auto apply = [&state](const Result<Show>& next) { state.document.apply("Edit", next); };
        const auto any = [rng](const auto& list) {
            return list.value(rng[2].bits() % std::max<qsizetype>(1, list.size()));
        };
        const TimeSpan span{time, 3, static_cast<TimeUnit>(rng[3].bits() % 3), rng[4].unit() < 0.5};
        const Rgb from = any(colorWords()).color;
        const Rgb to = colorWords()[rng[3].bits() % colorWords().size()].color;
        const Show working = state.selection.working().show();
        return {
            [=] {
                apply(withSongAdded(
                    show, {.file = "/song", .length = 20, .rhythm = {pulse(0.3, 70 + time, 20), 3}}));
            },
            [=] {
                Song song = any(show.music.songs);
                if (setAny(songFields(), song, rng[3]))
                    apply(withSong(show, song));
            },
            [=] { apply(withoutSong(show, any(show.music.songs).id)); },
            [=, &state] {
                placeCues(state.selection, "Edit",
                          withNewPattern(working, state.selection.cues(), QString::number(time)));
            },
            [=, &state] {
                placeCues(state.selection, "Edit",
                          withNewPattern(working, idsOf(working.cues.toList()), QString::number(time)));
            },
            [=, &state] {
                if (!show.patterns.isEmpty())
                    placeBlock(state.selection, show, any(show.patterns).id, time);
            },
            [=, &state] { state.selection.openBlock(any(state.document.schedule().blocks().keys())); },
            [=, &state] {
                placeCues(state.selection, "Edit", withBlocksBroken(working, state.selection.cues()));
            },
            [=, &state] { placeCues(state.selection, "Edit", withCakeOf(working, state.selection.cues())); },
            [=] { apply(withoutPattern(show, any(show.patterns).id)); },
            [=] { apply(withTimeInserted(show, span)); },
            [=] { apply(withTimeRemoved(show, span)); },
            [=] { apply(withSectionMoved(show, any(show.markers).id, time)); },
            [=, &state] { apply(withColorReplaced(state.document.show(), from, to)); },
            [=, &state] {
                state.selection.working().apply("Edit",
                                                withColorReplaced(working, state.selection.cues(), from, to));
            }};
    }

    static void editAnyhow(EditingState& state, std::optional<Gesture>& gesture, Rng rng)
    {
        const Show show = state.document.show();
        const QList<Cue> chosen = state.selection.selectedCues();
        const double time = 60 * rng[1].unit();
        const auto apply = [&](const Result<Show>& next) { state.document.apply("Edit", next); };
        const auto any = [&](const auto& list) {
            return list.value(rng[2].bits() % std::max<qsizetype>(1, list.size()));
        };
        const std::vector<std::function<void()>> revisions = revisionsOf(state, rng);
        std::vector<std::function<void()>> edits{
            [&] { state.presetEditor.choosePreset(any(builtInPresets())); },
            [&] { placeCue(state.selection, *state.presetEditor.preset(), any(show.positions).id, time); },
            [&] {
                placeCueAt(state.selection, *state.presetEditor.preset(),
                           {300 * rng[2].signedUnit(), 300 * rng[3].unit()}, time);
            },
            [&] { state.selection.selectRange({time - 20, time + 20}); },
            [&] {
                editCues(state.selection, "Edit", [&](Cue& cue) { return setAny(cueFields(), cue, rng[2]); });
            },
            [&] {
                state.presetEditor.editLayer(
                    "Edit", [&](Layer& layer) { return setAny(layerFields(), layer, rng[2]); });
            },
            [&] {
                state.presetEditor.editPreset(
                    "Edit", [&](Preset& preset) { return setAny(presetFields(), preset, rng[2]); });
            },
            [&] {
                state.presetEditor.editLayer("Edit", [](Layer& layer) {
                    layer.children.push_back(childFor(layer));
                    return success();
                });
            },
            [&] { makeUnique(state.selection, *state.presetEditor.preset()); },
            [&] { changePreset(state.selection, any(builtInPresets())); },
            [&] { state.clipboard.copyCues(); },
            [&] { state.clipboard.pasteCues(time); },
            [&] { deleteCues(state.selection); },
            [&] { putCues(state.selection, "Edit", chosen.isEmpty() ? chosen : mirrored(show, chosen)); },
            [&] {
                Sequence sequence;
                shuffle(sequenceFields(), sequence, rng[2]);
                sequence.shots = 2;
                const Result<QList<PositionId>> route = routeOf(show, shotsIn(chosen), sequence.places);
                if (route && chosen.size() < 20 && std::ranges::none_of(chosen, &Cue::isBlock))
                    putCues(state.selection, "Edit",
                            asCues(*sequenced(show, shotsIn(chosen), *route, sequence)));
            },
            [&] { apply(withNewStructure(show, static_cast<StructureType>(rng[2].bits() % 4), 3)); },
            [&] {
                Structure structure = any(show.structures);
                if (setAny(structureFields(), structure, rng[3]))
                    apply(withStructure(show, structure));
            },
            [&] { apply(withoutStructure(show, any(show.structures).id)); },
            [&] { apply(withPositionsMoved(show, {any(show.positions).id}, rng[3].direction() * 90)); },
            [&] {
                apply(withLayout(
                    show, {any(show.positions).id},
                    {static_cast<Layout::Shape>(rng[3].bits() % 4), 4, 2, time, QString::number(time)}));
            },
            [&] { apply(withPoseAt(show, time, {.eye = rng[2].direction() * 300})); },
            [&] { apply(withoutCameraKey(show, any(show.settings.camera.keys).id)); },
            [&] { apply(withNewMarker(show, time)); },
            [&] { apply(withoutMarker(show, any(show.markers).id)); },
            [&] { apply(withPositionCount(show, 1 + static_cast<int>(time) % 9)); },
            [&] { apply(withoutPreset(show, state.presetEditor.preset()->id)); },
            [&] {
                gesture.emplace(state.document, rng[2].unit() < 0.5 ? GestureKind::Drag : GestureKind::Keys);
            },
            [&] { gesture.reset(); },
            [&] { state.document.history().undo(); }};
        edits.insert(edits.begin(), revisions.begin(), revisions.end());
        const std::size_t choice = rng[0].bits() % edits.size();
        const bool changesTheShow = choice + 3 < edits.size();
        if (changesTheShow && gesture && gesture->isOpen() && rng[4].unit() < 0.7)
            gesture->edit(edits[choice]);
        else
            edits[choice]();
    }

private slots:
    void anyShowSurvivesSaving()
    {
        for (int seed = 0; seed < 200; ++seed) {
            const Show show = anyShow(Rng(seed));
            const QByteArray text = showText(show);
            const Result<KamuroFile> file = parseKamuroText(text);
            QVERIFY2(file, file ? "" : qPrintable(file.error().message));
            QCOMPARE(file->warnings, QStringList());
            const Show& again = *file->show();
            QCOMPARE(showText(again), text);
            QVERIFY2(again.settings == show.settings && again.sets == show.sets &&
                         again.prices == show.prices,
                     text);
            QVERIFY2(std::ranges::equal(show.music.songs, again.music.songs,
                                        std::bind_front(agree<Song>, songFields())),
                     text);
            const auto isSameCue = std::bind_front(agree<Cue>, cueFields());
            QVERIFY2(std::ranges::equal(show.cues, again.cues, isSameCue), text);
            QVERIFY2(std::ranges::equal(show.patterns, again.patterns,
                                        std::bind_front(agree<Pattern>, patternFields())),
                     text);
            QVERIFY2(std::ranges::equal(writtenOut(show).cues, writtenOut(again).cues, isSameCue), text);
            for (int index = 0; index < show.presets.size(); ++index) {
                QVERIFY2(isCopyOf(*again.presets[index], *show.presets[index]), text);
                QVERIFY2(agree(positionFields(), show.positions[index], again.positions[index]), text);
                QVERIFY2(agree(structureFields(), show.structures[index], again.structures[index]), text);
                QVERIFY2(agree(markerFields(), show.markers[index], again.markers[index]), text);
                QVERIFY2(agree(titleFields(), show.titles[index], again.titles[index]), text);
            }
        }
    }

    void anyEditsUndoToTheStartAndRedoToTheEnd()
    {
        int steps = 0;
        // The states with several songs, with blocks, with an open block, and with camera keys.
        std::array<int, 4> covered{};
        for (int seed = 0; seed < 30; ++seed) {
            Document document;
            EditingState state(document, builtInPresets().first());
            document.reset(emptyShow());
            const Show start = document.show();
            std::optional<Gesture> gesture;
            for (int edit = 0; edit < 160; ++edit) {
                editAnyhow(state, gesture, Rng(seed)[edit]);
                // The schedule has only followed the changes.
                const Schedule fresh(state.selection.working().show());
                QVERIFY(std::ranges::equal(state.selection.working().schedule().cues(), fresh.cues(),
                                           [](const ScheduledCue& first, const ScheduledCue& second) {
                                               return first.time == second.time &&
                                                      first.origin == second.origin &&
                                                      first.launch == second.launch &&
                                                      *first.preset == *second.preset;
                                           }));
                const Show& now = document.show();
                covered[0] += now.music.songs.size() > 1 ? 1 : 0;
                covered[1] += document.schedule().blocks().isEmpty() ? 0 : 1;
                covered[2] += state.selection.working().openedBlock() != nullptr ? 1 : 0;
                covered[3] += now.settings.camera.keys.isEmpty() ? 0 : 1;
            }
            gesture.reset();
            QUndoStack& history = document.history();
            history.setIndex(history.count());
            const Show end = document.show();
            const Result<KamuroFile> file = parseKamuroText(showText(end));
            QVERIFY2(file, file ? "" : qPrintable(file.error().message));
            history.setIndex(0);
            QVERIFY(document.show() == start);
            QCOMPARE(document.schedule().duration(), Schedule(start).duration());
            history.setIndex(history.count());
            QVERIFY(document.show() == end);
            QCOMPARE(document.schedule().duration(), Schedule(end).duration());
            steps += history.count();
        }
        QVERIFY(steps > 500);
        QVERIFY(std::ranges::min(covered) > 100);
    }

    void anyValuesFlyAndDraw()
    {
        Renderer renderer;
        int drawn = 0;
        for (int seed = 0; seed < 150; ++seed) {
            const Rng rng(seed);
            Show show = anyShow(rng);
            for (NamedSet& set : show.sets)
                set = {set.name};
            if (seed % 3 != 0) {
                show.settings.framing = fittedFraming(show);
                show.settings.camera = {.mode = seed % 3 == 1 ? CameraMode::Fixed : CameraMode::Director};
            }
            const Schedule schedule(show);
            const ScheduledCue& scheduled = schedule.first();
            for (const Bloom& bloom : bloomsOf(*scheduled.preset, scheduled.launch))
                QVERIFY2(std::ranges::all_of(bloom.places,
                                             [](Vec3 place) { return std::isfinite(place.length()); }),
                         showText(show));
            renderer.render(RenderSetup::of(std::make_shared<const Show>(show), {97, 61}),
                            scheduled.time + scheduled.extent.burn * rng[4].unit());
            QVERIFY2(std::isfinite(renderer.trailLight()), showText(show));
            drawn += renderer.particles() > 0 ? 1 : 0;
        }
        QVERIFY2(drawn > 20, qPrintable(QString::number(drawn)));
    }
};

const bool propertiesTestAdded = addSuite<PropertiesTest>();

} // namespace kamuro::test

#include "properties_test.moc"
