#include "core/sim/shell.h"
#include "tests/support/editor_driver.h"
#include "tests/support/exact_curves.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "widgets/fields/curves_editor.h"
#include "widgets/layers/layer_timeline.h"
#include "widgets/studio/drawing_tool.h"
#include "widgets/studio/picture_tool.h"
#include <QMimeData>
#include <QScrollArea>
#include <QTreeWidget>

namespace kamuro::test {

class ComposingTest : public QObject {
    Q_OBJECT

    static QPoint handleOf(EditorDriver& editor, PresetTool::Handle::Role role)
    {
        const auto handles = editor.window().controller().presetTool().handles();
        return editor.canvas()
            .camera()
            .project(std::ranges::find(handles, role, &PresetTool::Handle::role)->place)
            .toPoint();
    }

    static void dragHandle(EditorDriver& editor, PresetTool::Handle::Role role, QPointF metres)
    {
        const QPoint from = handleOf(editor, role);
        drag(&editor.canvas(), from,
             from + (QPointF(metres.x(), -metres.y()) * editor.canvas().camera().scale).toPoint());
    }

    static void trigger(EditorDriver& editor, const char* name)
    {
        editor.window().findChild<QAction*>(name)->trigger();
    }

private slots:
    void aSmileyIsMadeOfLayers()
    {
        using enum PresetTool::Handle::Role;
        EditorDriver editor(fixture("first.kshow"));
        editor.click("newPreset");
        editor.click("ring");
        editor.click("addLayer");
        editor.click("ring");
        editor.typeInto("diameter", "20");
        dragHandle(editor, Place, {-26, 25});
        trigger(editor, "addMirroredLayer");
        editor.click("addLayer");
        editor.click("drawing");
        editor.draw({-0.4, -0.5}, {0.4, -0.5});

        const PresetRef smiley = editor.state().presetEditor.preset();
        const std::vector<Bloom> parts = bloomsOf(*smiley, launchOf({}, *smiley, 3));
        QCOMPARE(parts.size(), 4U);
        const auto missOf = [&](std::size_t part, Vec3 wanted) {
            return (middleOf(parts[part].places) - middleOf(parts[0].places) - wanted).length();
        };
        KAMURO_NEAR(missOf(1, {-26, 25}), 0.0, 1.0);
        KAMURO_NEAR(missOf(2, {26, 25}), 0.0, 1.0);
        KAMURO_NEAR(missOf(3, {0, -37.5}), 0.0, 1.0);
        KAMURO_NEAR(sizeOf(parts[3].places).x, 60.0, 1.5);
        auto* tree = editor.find<QTreeWidget>("layers");
        QCOMPARE(tree->topLevelItem(1)->text(0), "Ring · Left");
        QCOMPARE(tree->topLevelItem(2)->text(0), "Ring · Right");

        editor.click("pointer");
        // It snaps to the centre, and to the height of the eyes.
        dragHandle(editor, Place, {1.5, 61});
        QCOMPARE(editor.state().presetEditor.layer().offset, (Vec3{0, smiley->layers[1].offset.y}));
    }

    void layersAreHiddenSoloedAndOrdered()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.pickPreset("Triple Pistil Chrysanthemum");
        auto* tree = editor.find<QTreeWidget>("layers");
        const auto cell = [&](int row, int column) {
            return tree->visualRect(tree->model()->index(row, column)).center();
        };
        const auto hiddenIn = [](const Preset& preset) {
            return std::ranges::count(preset.layers, true, &Layer::hidden);
        };
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, cell(1, 2));
        QVERIFY(editor.state().presetEditor.preset()->layers[1].hidden &&
                hiddenIn(*editor.state().presetEditor.preset()) == 1);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, Qt::ControlModifier, cell(2, 2));
        QCOMPARE(std::ranges::count(editor.canvas().shown()->presets.first()->layers, 0, &Layer::brightness),
                 3);
        QCOMPARE(std::ranges::count(editor.state().presetEditor.preset()->layers, 0, &Layer::brightness), 0);

        const int steps = editor.state().document.history().index();
        drag(tree->viewport(), cell(0, 0), cell(2, 0));
        QCOMPARE(editor.state().presetEditor.preset()->layers[2].name, "Petals");
        QCOMPARE(editor.state().document.history().index(), steps + 1);

        editor.state().selection.selectCues({editor.show().cues[0].id()});
        editor.design();
        editor.pickPreset("Bow of Hearts");
        const qsizetype cues = editor.show().cues.size();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, cell(1, 0));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.state().presetEditor.preset()->layers.size(), 2U);
        QCOMPARE(editor.show().cues.size(), cues);
    }

    void thePresetViewTurnsAndScrubs()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.pickPreset("Bow of Hearts");
        editor.click("designWorkspace");
        drag(&editor.canvas(), {90, 30}, {230, 30});
        QVERIFY(editor.canvas().camera().forward.x > 0.4);
        editor.click("resetView");
        QCOMPARE(editor.canvas().camera().forward.x, 0.0);

        auto* scrubber = editor.find<QWidget>("loopTime");
        QTest::mouseClick(scrubber, Qt::LeftButton, {}, {scrubber->width() - 1, 5});
        const Playback& loop = editor.window().controller().loop();
        QVERIFY(!loop.playing() && loop.time() == loop.range().max);
        auto* timeline = editor.find<LayerTimeline>("layerTimeline");
        QTest::mouseClick(
            timeline, Qt::LeftButton, {},
            timeline->pointOf(editor.state().presetEditor.preset()->layers.back().id, Moment::End));
        QCOMPARE(editor.state().presetEditor.layer().name, "Ribbons");
    }

    void aCurveIsDrawnInOneStep()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.click("newPreset");
        editor.openPanel("Colour and stars");
        auto* plot = editor.find<CurvePlot>("curvePlot");
        for (auto* area : editor.window().findChildren<QScrollArea*>())
            area->ensureWidgetVisible(plot);
        drag(plot, plot->pointOf({0.3, 1.5}).toPoint(), plot->pointOf({0.5, 0}).toPoint());
        QCOMPARE(editor.state().presetEditor.layer().curves.brightness,
                 (LifeCurve{{0, 1}, {0.5, 0}, {1, 1}}));
        QTest::mouseClick(plot, Qt::RightButton, {}, plot->pointOf({1, 1}).toPoint());
        QCOMPARE(editor.state().presetEditor.layer().curves.brightness.size(), 2);
        editor.press(Qt::CTRL | Qt::Key_Z);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.state().presetEditor.layer().curves == LifeCurves());
    }

    void deleteDuringTheDragOfANewPointSparesTheOthers()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.click("newPreset");
        editor.openPanel("Colour and stars");
        auto* plot = editor.find<CurvePlot>("curvePlot");
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->pointOf({0.7, 0.5}).toPoint());
        const LifeCurve before = editor.state().presetEditor.layer().curves.brightness;
        QTest::mousePress(plot, Qt::LeftButton, {}, plot->pointOf({0.3, 1.5}).toPoint());
        QCOMPARE(editor.state().presetEditor.layer().curves.brightness.size(), before.size() + 1);
        editor.press(Qt::Key_Delete);
        QTest::mouseRelease(plot, Qt::LeftButton);
        QCOMPARE(editor.state().presetEditor.layer().curves.brightness, before);
    }

    void aVariationIsTakenAndBredFrom()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.click("newPreset");
        QList<PresetRef> taken{editor.state().presetEditor.preset()};
        editor.answerWith([&](QWidget& dialog) {
            for (const char* tile : {"variation3", "variation9"}) {
                QTest::mouseClick(dialog.findChild<QWidget*>(tile), Qt::LeftButton);
                taken.append(editor.state().presetEditor.preset());
            }
            dialog.close();
        });
        editor.click("variations");
        QVERIFY(*taken.at(1) != *taken.at(0) && *taken.at(2) != *taken.at(1));
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(*editor.state().presetEditor.preset() == *taken.at(1));
    }

    void aColourIsDroppedFromAPicture()
    {
        EditorDriver editor(fixture("first.kshow"));
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(fixture("logo.svg"))});
        dropOn(&editor.window(), {600, 300}, dropped);
        QTRY_COMPARE(editor.state().presetEditor.preset()->name, "logo");
        editor.click("dropper");
        const SkyPlane plane = editor.window().findChild<PictureTool*>()->plane();
        QTest::mouseClick(&editor.canvas(), Qt::LeftButton, {},
                          plane.pointOf(editor.canvas().camera(), {0.5, 0}).toPoint());
        const Outline left = std::get<form::Picture>(editor.state().presetEditor.layer().shape.form).outline;
        QVERIFY(left.size() == 1 && left[0].color == Rgb{0x0000ff});
    }
};

const bool composingTestAdded = addSuite<ComposingTest>();

} // namespace kamuro::test

#include "composing_test.moc"
