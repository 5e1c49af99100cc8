#include "core/document/cue_commands.h"
#include "core/fields/set_field.h"
#include "core/model/show/names.h"
#include "core/store/kamuro_file.h"
#include "tests/support/editing_state.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace kamuro::test {

class CommandsOnCuesTest : public QObject {
    Q_OBJECT

    Document m_document;
    EditingState m_state{m_document, builtIn("Red Peony")};

    bool setStars(int stars)
    {
        return m_state.presetEditor.editLayer(
            {}, [&](Layer& layer) { return setField(layerFields(), layer, layer.stars, stars); });
    }

private slots:
    void init()
    {
        m_document.reset(emptyShow());
        m_state.presetEditor.choosePreset(builtIn("Red Peony"));
    }

    void theFirstEditCopiesABuiltInIntoTheShow()
    {
        const Preset original = *builtIn("Red Peony");
        QVERIFY(!m_document.modified());
        QVERIFY(setStars(50));
        QCOMPARE(*m_state.document.show().presets.at(0)->layers[0].stars, 50);
        QVERIFY(*builtIn("Red Peony") == original);

        m_state.presetEditor.choosePreset(builtIn("Red Peony"));
        placeCue(m_state.selection, *m_state.presetEditor.preset(), {}, 5);
        QCOMPARE(namesOf(m_state.document.show().presets), QStringList({"Red Peony", "Red Peony 2"}));
        m_state.presetEditor.choosePreset(builtIn("Red Peony"));
        placeCue(m_state.selection, *m_state.presetEditor.preset(), {}, 6);
        QCOMPARE(m_state.document.show().presets.size(), 2);

        m_document.history().setIndex(0);
        QVERIFY(m_state.document.show().presets.isEmpty() && m_state.selection.cues().isEmpty());
        QVERIFY(isCopyOf(*m_state.presetEditor.preset(), original));
    }

    void aGestureIsOneStepOrNone()
    {
        setStars(50);
        for (const int last : {80, 80}) {
            Gesture drag(m_document, GestureKind::Drag);
            for (const int stars : {60, 70, last})
                drag.edit([&] { setStars(stars); });
            drag.commit();
            QCOMPARE(m_document.history().count(), 2);
        }
        m_document.history().undo();
        QCOMPARE(*m_state.presetEditor.layer().stars, 50);
    }

    void anotherEditWithinAGestureIsAStepOfItsOwn()
    {
        bool interrupted = false;
        Gesture drag(m_document, GestureKind::Drag, [&] { interrupted = true; });
        drag.edit([&] { setStars(60); });
        placeCue(m_state.selection, *m_state.presetEditor.preset(), {}, 5);
        drag.edit([&] { setStars(70); });
        QVERIFY(interrupted && !drag.isOpen());
        QCOMPARE(*m_state.presetEditor.layer().stars, 60);
        QCOMPARE(m_document.history().count(), 2);
    }

    void aCancelledGestureLeavesNoTrace()
    {
        setStars(50);
        setStars(51);
        m_document.history().undo();
        {
            Gesture drag(m_document, GestureKind::Drag);
            drag.edit([&] { setStars(60); });
        }
        QVERIFY(*m_state.presetEditor.layer().stars == 50 && m_document.history().canRedo());

        KeyGesture typing(m_document);
        for (const int stars : {6, 60})
            typing.edit([&] { setStars(stars); });
        QCOMPARE(m_document.history().count(), 2);
        QVERIFY(typing.cancel());
        QCOMPARE(*m_state.presetEditor.layer().stars, 50);
        QCOMPARE(m_document.history().count(), 1);
    }

    void nudgesOfOneSelectionAreOneStep()
    {
        for (const double time : {5, 9}) {
            placeCue(m_state.selection, *m_state.presetEditor.preset(), {}, time);
            for (int nudge = 0; nudge < 10; ++nudge)
                nudgeCues(m_state.selection,
                          shifted(cuesIn(m_state.document.show(), m_state.selection.cues()), 0.1));
        }
        QCOMPARE(m_document.history().count(), 4);
        QCOMPARE(m_state.document.show().cues[1].time(), 10.0);
    }

    void undoForgetsItsOldestStepsPastItsBudget()
    {
        constexpr std::size_t budget = 2'000'000;
        Document document;
        document.history().setBudget(budget);
        Show show{.presets = {builtIn("Red Peony")}};
        for (int cue = 0; cue < 1000; ++cue)
            show.cues.put(Shot{.preset = show.presets[0]->id});
        document.reset(show);
        for (int step = 1; step <= 100; ++step) {
            show.editEveryShot([step](Shot& cue) { cue.time = step; });
            QVERIFY(document.apply("Move", show));
            if (step == 97)
                document.history().setClean();
            QVERIFY(document.history().bytes() <= budget);
        }
        const int kept = document.history().count();
        QVERIFY(kept >= 4 && kept * 1000 * sizeof(Cue) <= budget);
        document.history().setIndex(kept - 3);
        QVERIFY(document.show().cues[0].time() == 97 && !document.modified());
        document.history().setIndex(0);
        QVERIFY(document.show().cues[999].time() == 100 - kept && document.modified());
    }

    void makeUniqueLeavesTheOtherCuesAlone()
    {
        placeCue(m_state.selection, *m_state.presetEditor.preset(), {}, 5);
        placeCue(m_state.selection, *m_state.presetEditor.preset(), {}, 7);
        makeUnique(m_state.selection, *m_state.presetEditor.preset());
        setStars(11);
        const Show& show = m_state.document.show();
        QVERIFY(isCopyOf(*show.preset(show.cues[0].preset()), *builtIn("Red Peony")));
        QCOMPARE(*show.preset(show.cues[1].preset())->layers[0].stars, 11);
    }

    void whatCouldNotBeOpenedIsRefused()
    {
        setStars(20000);
        const QSignalSpy refusals(&m_document, &Document::refused);
        const Show before = m_state.document.show();
        QVERIFY(!m_state.presetEditor.editPreset({}, [](Preset& preset) {
            preset.layers = std::vector<Layer>(26, preset.layers[0]);
            return success();
        }));
        m_state.presetEditor.renamePreset("  ");
        QVERIFY(!setStars(0));
        QCOMPARE(refusals.size(), 3);
        QVERIFY(m_state.document.show() == before);
    }

    void cuesMoveTogetherAndStayInTheShow()
    {
        const QList<Cue> moved = shifted({Shot{.time = 2}, Shot{.time = 5}}, -4);
        QCOMPARE(moved[0].time(), 0.0);
        QCOMPARE(moved[1].time(), 3.0);
    }

    void cuesPasteIntoAnotherShowWithWhatTheyNeed()
    {
        placeCueAt(m_state.selection, *m_state.presetEditor.preset(), {900, 100, 0}, 5);
        m_state.clipboard.copyCues();
        m_document.reset(emptyShow());
        m_state.clipboard.pasteCues(9);
        const Show& show = m_state.document.show();
        QCOMPARE(show.cues[0].time(), 9.0);
        QCOMPARE(show.placeOf(show.cues[0].shot()->position).x, 900.0);
        QVERIFY(parseKamuroText(showText(show)));
    }

    void aCopyHasNoAddressButACueThatIsMovedKeepsIts()
    {
        m_document.reset(*showFrom(R"("cues": [{"time": 5, "preset": "Red Peony", "address": "1-2"}])"));
        const auto wired = [&] {
            return std::ranges::count(shotsIn(m_state.document.show().cues), QString("1-2"), &Shot::address);
        };
        const CueSet original{m_state.document.show().cues[0].id()};
        QCOMPARE(copiesOf(m_state.document.show().cues.toList()).first().shot()->address, "");
        m_state.selection.selectCues(original);
        m_state.clipboard.copyCues();
        m_state.clipboard.pasteCues(9);
        QCOMPARE(wired(), 1);
        m_state.selection.selectCues(original);
        m_state.clipboard.cutCues();
        for (const double time : {11, 12}) {
            m_state.clipboard.pasteCues(time);
            QCOMPARE(wired(), 1);
        }
        QCOMPARE(m_state.document.show().cues.size(), 3);
    }

    void aFailedSaveKeepsTheWorkUnsaved()
    {
        setStars(50);
        KAMURO_SAYS(m_document.saveAs(fixture("no such folder/a.kshow")).error().message,
                    "could not be saved");
        QVERIFY(m_document.modified() && m_document.path().isEmpty());
    }
};

const bool commandsOnCuesTestAdded = addSuite<CommandsOnCuesTest>();

} // namespace kamuro::test

#include "commands_on_cues_test.moc"
