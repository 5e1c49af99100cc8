#include "core/cues/marker_edits.h"
#include "core/schedule/extent.h"
#include "core/schedule/validate.h"
#include "core/store/kamuro_file.h"
#include "tests/support/editing_state.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include <QSignalSpy>

namespace kamuro::test {

class ValidateTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Show&)>;

    static Show sample()
    {
        return *showFrom(
            R"("positions": [{"name": "L"}, {"name": "R"}], "markers": [{"name": "M"}], "cues": [{"time": 5, "preset": "Red Peony", "position": "L", "marker": 0}, {"time": 6, "preset": "Saturn"}])");
    }

    static Edit ofPreset(const std::function<void(Preset&)>& edit)
    {
        return [edit](Show& show) { show.presets[0] = show.presets[0]->adjusted(edit); };
    }

    static Edit ofCues(const std::function<void(Shot&)>& edit)
    {
        return [edit](Show& show) { show.editEveryShot(edit); };
    }

private slots:
    void aDocumentRefusesWhatCouldNotBeOpened()
    {
        const std::vector<std::pair<Edit, const char*>> faults{
            {[](Show& show) { show.presets.removeFirst(); }, "does not have"},
            {[](Show& show) { show.positions.removeFirst(); }, "does not have"},
            {[](Show& show) { show.markers.clear(); }, "does not have"},
            {ofCues([](Shot& cue) { cue.preset = PresetId::fresh(); }), "does not have"},
            {ofCues([](Shot& cue) { cue.time = -1; }), "Time: -1 is outside"},
            {ofCues([](Shot& cue) { cue.angle = NAN; }), "Angle"},
            {ofCues([](Shot& cue) { cue.height = 5000; }), "Burst height"},
            {[](Show& show) { show.positions[1].name = " l"; }, "already a position"},
            {[](Show& show) { show.positions[1].name = " "; }, "needs a name"},
            {[](Show& show) { show.positions[1].x = 1e9; }, "Across"},
            {[](Show& show) { show.markers[0].time = 1e6; }, "14400"},
            {[](Show& show) { show.settings.framing.width = 0; }, "Frame width"},
            {[](Show& show) { show.settings.title = QString(201, u'x'); }, "Title"},
            {[](Show& show) { show.music.songs = {{.file = "a", .rhythm = {{2, 1}}}}; }, "later than"},
            {ofPreset([](Preset& preset) { preset.name = "saturn"; }), "already a preset"},
            {ofPreset([](Preset& preset) { preset.caliber = 5; }), "Calibre"},
            {ofPreset([](Preset& preset) { preset.layers[0].diameter = 2000; }), "layer 1: Diameter"},
            {ofPreset([](Preset& preset) { preset.layers.clear(); }), "no layers"}};
        for (const auto& [edit, words] : faults) {
            Document document;
            document.reset(sample());
            const QSignalSpy refusals(&document, &Document::refused);
            Show next = document.show();
            edit(next);
            QVERIFY2(!document.apply("Edit", next), words);
            KAMURO_SAYS(refusals.at(0).at(0).toString(), words);
            QCOMPARE(document.history().count(), 0);
        }
    }

    void whatHasPassedIsNotLookedAtAgain()
    {
        Show trusted = sample();
        trusted.editEveryShot([](Shot& cue) { cue.angle = 500; });
        QVERIFY(!validate(trusted));
        QVERIFY(validate(withNewMarker(trusted, 3), trusted));
    }

    void cuesLetGoOfAMarkerThatIsGone()
    {
        Document document;
        EditingState state(document, builtIn("Red Peony"));
        document.reset(sample());
        state.selection.selectCues(idsOf(state.document.show().cues.toList()));
        state.clipboard.copyCues();
        QVERIFY(document.apply("Edit",
                               withoutMarker(state.document.show(), state.document.show().markers[0].id)));
        state.clipboard.pasteCues(9);
        QCOMPARE(state.document.show().cues.size(), 4);
        QVERIFY(validate(state.document.show()));
    }

    void aCakeNeedsAShot()
    {
        Preset cake = *builtIn("Red Peony");
        cake.cake.pattern = CakePattern::Custom;
        const Result<PresetRef> checked = checkedPreset(cake);
        KAMURO_SAYS(checked ? QString() : checked.error().message, "no shots");
    }
};

const bool validateTestAdded = addSuite<ValidateTest>();

} // namespace kamuro::test

#include "validate_test.moc"
