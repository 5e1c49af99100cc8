#include "core/format/built_in.h"
#include "core/presets/grid.h"
#include "core/presets/layer_edits.h"
#include "core/presets/meteors.h"
#include "core/presets/preset_edits.h"
#include "core/presets/recoloring.h"
#include "core/presets/variations.h"
#include "core/schedule/extent.h"
#include "core/shapes/spots.h"
#include "tests/support/editing_state.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class DesigningTest : public QObject {
    Q_OBJECT

    /// In metres from the middle of the burst.
    static Box boxAround(const Layer& layer)
    {
        return boxOf(moved(outlineOf(layer.shape),
                           [&](Vec3 point) { return layer.offset + point * *layer.diameter; }));
    }

private slots:
    void aDrawingStandsWhereItIsDrawn()
    {
        Preset preset = *presetFrom(R"("layers": [{"shape": "ring", "diameter": 200}, {}])");
        Layer& layer = preset.layers[1];
        form::Drawing drawing{{{{{0.3, 0.4}}, {}}}};
        QVERIFY(setFormOnGrid(layer, drawing, preset));
        QCOMPARE(layer.offset, (Vec3{30, 40}));
        QVERIFY(*(*checkedPreset(preset))->layers[1].stars < 3);
        drawing.strokes.append({{{0.5, 0.5}, {0.6, 0.5}}, {}});
        QVERIFY(setFormOnGrid(layer, drawing, preset));
        KAMURO_NEAR((boxAround(layer).min - Vec3{30, 40}).length(), 0.0, 0.01);

        // After the layer has been moved, a stroke across the centre leaves the others where they are.
        layer.offset.x += 5;
        drawing.strokes.append({{{-0.2, -0.7}, {0, -0.7}}, {}});
        QVERIFY(setFormOnGrid(layer, drawing, preset));
        KAMURO_NEAR((boxAround(layer).max - Vec3{65, 50}).length(), 0.0, 0.01);
        KAMURO_NEAR((gridOf(layer, preset).origin - Vec3{5, 0}).length(), 0.0, 0.01);
    }

    void aFormulaStandsAtTheScaleOfTheGrid()
    {
        Preset preset = *presetFrom(R"("layers": [{"shape": "ring", "diameter": 200}, {}])");
        form::Formula eye{.x = "0.4 + 0.1cos t", .y = "0.3 + 0.1sin t"};
        eye.coordinates = form::Coordinates::Cartesian;
        QVERIFY(setFormOnGrid(preset.layers[1], eye, preset));
        KAMURO_NEAR((boxAround(preset.layers[1]).max - Vec3{50, 40}).length(), 0.0, 0.01);
        Preset alone = *resolveDefaults(plainShell("A"));
        QVERIFY(setFormOnGrid(alone.layers[0], form::Formula{.r = "16"}, alone));
        QVERIFY(alone.layers[0].diameter.automatic);
    }

    void aMirroredLayerIsTheMirrorImage()
    {
        const Layer layer =
            presetFrom(
                R"("layers": [{"shape": {"type": "helix", "rotation": 20, "tilt": 30, "turn": 40}, "offset": {"x": 9, "z": 4}}])")
                ->layers[0];
        Layer image = layer;
        mirror(image);
        const Vec3 point = outlineOf(layer.shape).at(0).points.at(77);
        KAMURO_NEAR((outlineOf(image.shape).at(0).points.at(77) - Vec3{-point.x, point.y, point.z}).length(),
                    0.0, 1e-9);
        QCOMPARE(image.offset, (Vec3{-9, 0, 4}));
        mirror(image);
        QVERIFY(image == layer);
    }

    void noTwoLayersHaveOneTitle()
    {
        for (const PresetRef& preset : builtInPresets()) {
            QStringList titles = titlesOf(*preset).values();
            QCOMPARE(titles.removeDuplicates(), 0);
        }
    }

    void aColourChangesEverywhereAndTheNameFollows()
    {
        Document document;
        EditingState state(document, builtIn("Red Peony with Green Pistil"));
        const auto change = [&](Rgb from, Rgb to) {
            return state.presetEditor.editPreset("", [&](Preset& preset) {
                recolor(preset, from, to);
                return success();
            });
        };
        QVERIFY(change({0x00ff90}, {0xff002f}));
        QCOMPARE(state.presetEditor.preset()->name, "Red Peony with Red Pistil");
        QVERIFY(change({0xff002f}, {0x5258ff}));
        QCOMPARE(state.presetEditor.preset()->name, "Blue Peony with Blue Pistil");
        QVERIFY(state.presetEditor.renamePreset("Blue for Anna") && change({0x5258ff}, {0xff002f}));
        QCOMPARE(state.presetEditor.preset()->name, "Blue for Anna");

        state.presetEditor.choosePreset(builtIn("Red to Green Peony"));
        QVERIFY(change(mainColorsOf(*state.presetEditor.preset()).at(1), {0xf0f4ff}));
        QCOMPARE(state.presetEditor.preset()->name, "Red to Silver Peony");
        QCOMPARE(state.presetEditor.layer().changes.at(0).color.code, 0xf0f4ffU);
    }

    void meteorsAreSetByDirectionSpeedAndRate()
    {
        Layer layer = builtIn("Meteor Shower")->layers[0];
        QVERIFY(layer.isMeteors() && !builtIn("Gold Fountain")->layers[0].isMeteors());
        setMeteors(layer, {90, 950, 5});
        KAMURO_NEAR((layer.shape.oriented({0, 1}) - Vec3{1, 0}).length(), 0.0, 1e-9);
        KAMURO_NEAR(*layer.diameter / *layer.bloom, 950.0, 1e-9);
        QCOMPARE(*layer.stars, 60);
    }

    void everyBuiltInHasNineVariations()
    {
        for (const PresetRef& preset : builtInPresets()) {
            const QList<PresetRef> variations = variationsOf(*preset, 9, Rng(1));
            QVERIFY2(variations.size() == 9, qUtf8Printable(preset->name));
            for (const PresetRef& variation : variations) {
                QVERIFY(variation->id == preset->id && *variation != *preset);
                QVERIFY(variation->layers[0].shape.form.index() == preset->layers[0].shape.form.index());
            }
        }
    }

    void aHiddenLayerDoesNotScaleTheGrid()
    {
        const auto metresBeside = [](const char* hidden) {
            const PresetRef preset = presetFrom(
                QStringLiteral(
                    R"("layers": [{"diameter": 300, "hidden": %1}, {"diameter": 100}, {"diameter": 20}])")
                    .arg(hidden));
            return gridOf(preset->layers.back(), *preset).metres;
        };
        QCOMPARE(metresBeside("false"), 150.0);
        QCOMPARE(metresBeside("true"), 50.0);
    }
};

const bool designingTestAdded = addSuite<DesigningTest>();

} // namespace kamuro::test

#include "designing_test.moc"
