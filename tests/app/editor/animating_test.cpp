#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "widgets/layers/layer_timeline.h"

#include <QToolButton>
#include <QTreeWidget>

namespace kamuro::test {

class AnimatingTest : public QObject {
    Q_OBJECT

    static void turnInto(EditorDriver& editor, const char* shape)
    {
        editor.click("addMorph");
        QTest::mouseClick(QApplication::activePopupWidget()->findChild<QToolButton*>(shape), Qt::LeftButton);
    }

    static void newHeart(EditorDriver& editor)
    {
        editor.design();
        editor.click("newPreset");
        editor.click("heart");
    }

    static void dragBy(LayerTimeline* timeline, QPoint from, QPoint by) { drag(timeline, from, from + by); }

private slots:
    void aProposalTakesTenActions()
    {
        EditorDriver editor;
        editor.leaveDialogs();
        editor.design();
        editor.click("newPreset");
        editor.click("text");
        QTest::keyClicks(editor.window().focusWidget(), "Will you marry me?");
        editor.window().findChild<QAction*>("writeOn")->trigger();
        turnInto(editor, "heart");
        const int steps = editor.state().document.history().index();
        turnInto(editor, "ring");

        const PresetEditor& presets = editor.state().presetEditor;
        const Layer layer = presets.wholeLayer();
        QCOMPARE(std::get<form::Text>(layer.shape.form).text, "Will you marry me?");
        QVERIFY(layer.isWritten() && layer.morphs.size() == 2);
        QVERIFY(layer.morphs[0].shape.is<form::Heart>() && layer.morphs[1].shape.is<form::Ring>());
        QVERIFY(presets.layer().id == layer.morphs[1].id);
        QCOMPARE(editor.state().document.history().index(), steps + 1);
        // The sky goes on to the figure that was added.
        QVERIFY(editor.window().controller().loop().time() >=
                spanOf(*presets.preset(), layer.morphs[1].id).start);
    }

    void timesAreDraggedInOneStepEach()
    {
        EditorDriver editor;
        editor.pickPreset("Heart to Ring");
        editor.design();
        const PresetEditor& presets = editor.state().presetEditor;
        auto* timeline = editor.find<LayerTimeline>("layerTimeline");
        const LayerId heart = presets.layer().id;
        const LayerId ring = presets.layer().morphs[0].id;
        using enum Moment;
        for (const auto& [figure, moment] : {std::pair(heart, Start),
                                             {heart, Formed},
                                             {heart, Released},
                                             {ring, Formed},
                                             {ring, Released},
                                             {heart, End}}) {
            const auto seconds = [&, id = figure, which = moment] {
                const Layer& layer = *presets.preset()->layer(id);
                return std::get<double>(fieldOfMoment(which, layer).get(layer));
            };
            const double before = seconds();
            const double pixelsPerSecond =
                (timeline->pointOf(ring, Released) - timeline->pointOf(ring, Formed)).x() /
                *presets.preset()->layer(ring)->hold;
            const int steps = editor.state().document.history().index();
            dragBy(timeline, timeline->pointOf(figure, moment), {qRound(0.5 * pixelsPerSecond), 0});
            KAMURO_NEAR(seconds(), before + 0.5, 0.001);
            QCOMPARE(editor.state().document.history().index(), steps + 1);
        }
    }

    void aReadyAnimationTakesAClickAndItsKeysAreDragged()
    {
        EditorDriver editor;
        newHeart(editor);
        const auto layer = [&] { return editor.state().presetEditor.layer(); };
        auto* flap = editor.window().findChild<QAction*>("flap");
        flap->trigger();
        QVERIFY(layer().isAnimated() && layer().animation.loops && flap->isChecked());

        editor.window().findChild<QAction*>("slowerAnimation")->trigger();
        QCOMPARE(layer().animation.fold[2].at, 1.25);
        editor.press(Qt::CTRL | Qt::Key_Z);
        auto* timeline = editor.find<LayerTimeline>("layerTimeline");
        dragBy(timeline, timeline->pointOf(&Animation::fold, 1), {0, 10});
        QVERIFY(layer().animation.fold[1] == (CurvePoint{0.5, 47}));
        dragBy(timeline, timeline->pointOf(&Animation::fold, 1), {200, 0});
        QCOMPARE(layer().animation.fold[1].at, 0.99);
        QTest::mouseDClick(timeline, Qt::LeftButton, {},
                           timeline->pointOf(&Animation::fold, 2) + QPoint(40, 0));
        QCOMPARE(layer().animation.fold.size(), 4);
        QTest::mouseDClick(timeline, Qt::LeftButton, {}, timeline->pointOf(&Animation::fold, 3));
        QCOMPARE(layer().animation.fold.size(), 3);
        flap->trigger();
        QVERIFY(layer().animation == Animation() && *layer().hold == 0);
    }

    void selectedLayersAreEditedAndCopiedTogether()
    {
        EditorDriver editor;
        editor.pickPreset("Bow of Hearts");
        editor.design();
        const PresetEditor& presets = editor.state().presetEditor;
        auto* tree = editor.find<QTreeWidget>("layers");
        for (const int row : {0, 1})
            QTest::mouseClick(tree->viewport(), Qt::LeftButton,
                              row == 0 ? Qt::NoModifier : Qt::ControlModifier,
                              tree->visualItemRect(tree->topLevelItem(row)).center());
        editor.typeInto("stars", "77");
        QCOMPARE(
            std::ranges::count(presets.preset()->layers, 77, [](const Layer& layer) { return *layer.stars; }),
            2);
        tree->setFocus();
        editor.press(Qt::CTRL | Qt::Key_C);

        newHeart(editor);
        editor.canvas().setFocus();
        editor.press(Qt::CTRL | Qt::Key_V);
        tree->setFocus();
        QCOMPARE(presets.preset()->layers.size(), 3U);
        QCOMPARE(*presets.preset()->layers[2].stars, 77);
        QCOMPARE(presets.selectedLayers().size(), 2);
        editor.press(Qt::Key_Delete);
        QCOMPARE(presets.preset()->layers.size(), 1U);
        QVERIFY(presets.layer().shape.is<form::Heart>());
    }
};

const bool animatingTestAdded = addSuite<AnimatingTest>();

} // namespace kamuro::test

#include "animating_test.moc"
