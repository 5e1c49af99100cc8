#include "core/document/cue_commands.h"
#include "core/presets/layer_edits.h"
#include "core/presets/shape_edits.h"
#include "tests/support/editing_state.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class ChangesTest : public QObject {
    Q_OBJECT

    /// Collects the parts that a sender announces.
    template <class Sender>
    class Listener : QObject {
    public:
        explicit Listener(Sender& sender)
        {
            connect(&sender, &Sender::changed, this, [this](Sender::Parts parts) { m_parts |= parts; });
        }
        Sender::Parts take() { return std::exchange(m_parts, {}); }

    private:
        Sender::Parts m_parts;
    };

    static Show sample()
    {
        return *showFrom(
            R"("frame": {"width": 900}, "positions": [{"name": "P"}], "markers": [{"name": "M", "time": 1}], )"
            R"("cues": [{"time": 5, "preset": "Red Peony"}, {"time": 9, "preset": "Gold Willow"}])");
    }

private slots:
    void anEditAndItsUndoAnnounceOnlyTheirPart()
    {
        const std::map<ShowPart, std::function<void(Show&)>> edits{
            {ShowPart::Settings, [](Show& show) { show.settings.title = "A"; }},
            {ShowPart::Site, [](Show& show) { show.positions.first().x += 1; }},
            {ShowPart::Presets, [](Show& show) { show.presets.append(presetFrom(R"("layers": [{}])")); }},
            {ShowPart::Cues, [](Show& show) { show.cues = {}; }},
            {ShowPart::Markers, [](Show& show) { show.markers.clear(); }},
            {ShowPart::Music, [](Show& show) {
                 show.music.songs.append(Song{.id = SongId::fresh(), .file = "/a.wav", .length = 9});
             }}};
        for (const auto& [part, edit] : edits) {
            Document document;
            document.reset(sample());
            Listener listener(document);
            Show edited = document.show();
            edit(edited);
            QVERIFY(document.apply("Edit", edited));
            QCOMPARE(listener.take(), part);
            document.history().undo();
            QCOMPARE(listener.take(), part);
        }
    }

    void theSelectionAndThePresetEditorAnnounceOnlyWhatDiffers()
    {
        Document document;
        document.reset(sample());
        EditingState state(document, document.show().presets.first());
        Listener selection(state.selection);
        Listener editor(state.presetEditor);

        state.selection.setRange(Range{1, 2});
        QCOMPARE(selection.take(), SelectionPart::Range);
        state.selection.setRange(Range{1, 2});
        QCOMPARE(selection.take(), SelectionParts());
        QCOMPARE(editor.take(), PresetEditor::Parts());

        state.selection.selectCues({document.show().cues.toList().last().id()});
        QCOMPARE(selection.take(), SelectionPart::Cues);
        QVERIFY(editor.take().testFlag(PresetEditor::Part::Preset));

        deleteCues(state.selection);
        QCOMPARE(selection.take(), SelectionPart::Cues);
        QCOMPARE(editor.take(), PresetEditor::Parts());
    }

    void onlyADefaultBrightnessFollowsTheShape()
    {
        const form::Picture filled{"a.svg", true, {{{{0, 0}, {1, 0}, {0, 1}, {0, 0}}, {}}}};
        for (const auto& [before, after] : {std::pair{1.0, 0.1}, {2.0, 2.0}}) {
            Document document;
            EditingState state(document, builtIn("Red Peony")->adjusted([own = before](Preset& preset) {
                preset.layers[0].brightness = own;
            }));
            QVERIFY(
                state.presetEditor.editLayer("Shape", [&](Layer& layer) { return setForm(layer, filled); }));
            QCOMPARE(state.presetEditor.layer().brightness, after);
        }
    }

    void aNewRingGoesAroundAFigure()
    {
        Document document;
        EditingState state(document, presetFrom(R"("layers": [{"shape": "rose", "diameter": 100}])"));
        const Layer added = layerBeside(state.presetEditor.layer());
        state.presetEditor.editPreset("Add", [&](Preset& preset) {
            preset.layers.push_back(added);
            return success();
        });
        state.presetEditor.chooseLayer(added.id);
        state.presetEditor.switchShape(indexIn<Form, form::DoubleRing>);
        const Layer& rings = state.presetEditor.layer();
        KAMURO_NEAR(*rings.diameter * std::get<form::DoubleRing>(rings.shape.form).ratio, 115, 1);
    }
};

const bool changesTestAdded = addSuite<ChangesTest>();

} // namespace kamuro::test

#include "changes_test.moc"
