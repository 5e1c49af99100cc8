#include "core/cues/live_edits.h"
#include "core/document/cue_commands.h"
#include "core/fields/set_field.h"
#include "core/format/kamuro_text.h"
#include "tests/support/editing_state.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class FramingFollowerTest : public QObject {
    Q_OBJECT

    static PresetRef largeShell() { return presetFrom(R"("caliber": 300, "layers": [{}])"); }

    static bool holdsItsCues(const Show& show)
    {
        ShotBounds shots;
        return grownAround(show.settings.framing, boundsOf(show, shots)) == show.settings.framing;
    }

private slots:
    void aFramingThatNobodyHasSetFollowsTheCues()
    {
        Document document;
        EditingState state(document, largeShell());
        document.reset(emptyShow());
        placeCue(state.selection, *state.presetEditor.preset(), {}, 10);
        QVERIFY(state.document.show().settings.framing.height > 400 && holdsItsCues(state.document.show()));
        deleteCues(state.selection);
        QVERIFY(state.document.show().settings.framing == emptyShow().settings.framing);

        Gesture drag(document, GestureKind::Drag);
        drag.edit([&] { placeCue(state.selection, *state.presetEditor.preset(), {}, 10); });
        QVERIFY(!holdsItsCues(state.document.show()));
        drag.commit();
        QVERIFY(holdsItsCues(state.document.show()));
        document.history().undo();
        QVERIFY(state.document.show().settings.framing == emptyShow().settings.framing);
    }

    void aFramingThatSomeoneHasSetStays()
    {
        Show show = emptyShow();
        QVERIFY(setField(settingsFields(), show.settings, show.settings.framing.width, 500.0));
        Document document;
        EditingState state(document, largeShell());
        document.reset(*parseKamuroText(showText(show))->show());
        placeCue(state.selection, *state.presetEditor.preset(), {}, 10);
        QVERIFY(state.document.show().settings.framing == show.settings.framing &&
                !holdsItsCues(state.document.show()));
    }

    void liveShotsLandInsideTheFrame()
    {
        const PresetRef text =
            presetFrom(R"("layers": [{"shape": {"type": "text", "text": "Happy birthday"}}])");
        Show show = emptyShow();
        show.settings.framing = framingFor(show, {text, largeShell()});
        ShotBounds bounds;
        for (const PresetRef& preset : {text, largeShell()}) {
            for (const Vec3 target : {Vec3{-270, 280, 0}, Vec3{260, 500, 0}})
                QVERIFY(holdsItsCues(*withShotInFraming(show, preset, target, 5, bounds)));
        }
    }

    void itFollowsWhatADialogTriesOut()
    {
        Document document;
        EditingState state(document, largeShell());
        document.reset(emptyShow());
        Gesture trial(document, GestureKind::Trial);
        trial.edit([&] { placeCue(state.selection, *state.presetEditor.preset(), {}, 10); });
        QVERIFY(holdsItsCues(state.document.show()));
    }
};

const bool framingFollowerTestAdded = addSuite<FramingFollowerTest>();

} // namespace kamuro::test

#include "framing_follower_test.moc"
