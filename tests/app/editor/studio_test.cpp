#include "core/model/show/names.h"
#include "core/shapes/tracing.h"
#include "core/store/kamuro_file.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "widgets/browsers/preset_grid.h"
#include "widgets/panels/cake_picture.h"
#include "widgets/studio/drawing_tool.h"
#include "widgets/studio/formula_line.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace kamuro::test {

class StudioTest : public QObject {
    Q_OBJECT

    template <class F>
    static F formOf(const Preset& preset)
    {
        return std::get<F>(preset.layers[0].shape.form);
    }

private slots:
    void fourWaysIntoAnEmptyLibrary()
    {
        QTemporaryDir post;
        QList<PresetRef> made;
        {
            EditorDriver editor(fixture("first.kshow"));
            const auto keep = [&](const QString& name) {
                editor.typeInto("presetName", name);
                editor.click("saveToLibrary");
                made.append(editor.state().presetEditor.preset());
            };
            editor.click("newPreset");
            editor.click("drawing");
            editor.click("mirror");
            editor.draw({0.1, -0.8}, {0.7, 0.6});
            keep("A drawing");

            editor.click("newPreset");
            editor.click("formula");
            editor.typeInto("formulaR", "r = 2 + k sin 3t");
            editor.typeInto("slider-k", "0.5");
            keep("B formula");

            QMimeData dropped;
            dropped.setUrls({QUrl::fromLocalFile(fixture("logo.svg"))});
            dropOn(&editor.window(), {600, 300}, dropped);
            QTRY_COMPARE(editor.state().presetEditor.preset()->name, "logo");
            for (int step = 0; step < 2; ++step)
                QTest::keyClick(editor.find<QComboBox>("traceStyle"), Qt::Key_Down);
            keep("C picture");

            editor.click("newPreset");
            editor.click("text");
            QTest::keyClicks(editor.find<QPlainTextEdit>("shapeText"), "A B");
            keep("D text");

            editor.answerFile(post.filePath("mine.kpreset"));
            editor.window().findChild<QAction*>("exportLibrary")->trigger();
        }
        EditorDriver editor(fixture("first.kshow"));
        QVERIFY(editor.state().library.presets().isEmpty());
        editor.answerFile(post.filePath("mine.kpreset"));
        editor.click("importPresets");
        const QList<PresetRef> got = editor.state().library.presets();
        QVERIFY(std::ranges::equal(got, made, [](auto& a, auto& b) { return isCopyOf(*a, *b); }));
        QVERIFY(formOf<form::Drawing>(*got[0]).mirror && formOf<form::Drawing>(*got[0]).strokes.size() == 1);
        QCOMPARE(formOf<form::Formula>(*got[1]).sliders.value("k"), 0.5);
        QVERIFY(formOf<form::Picture>(*got[2]).filled);
        QCOMPARE(formOf<form::Text>(*got[3]).text, "A B");
    }

    void aMistakeKeepsTheLastGoodShape()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.click("formula");
        editor.typeInto("formulaR", "2 + cos(3t");
        QCOMPARE(formOf<form::Formula>(*editor.state().presetEditor.preset()).r, "2 ");
        auto* line = editor.find<FormulaLine>("formulaR");
        QCOMPARE(line->mistake()->at, 7);
        KAMURO_SAYS(editor.find<QLabel>("mistake")->text(), "never closed");
        QTest::keyClicks(line, ")");
        QVERIFY(editor.find<QLabel>("mistake") == nullptr);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(line->text(), form::Formula{}.r);
    }

    void whatIsShownIsAppliedAndGoingBackRestoresOwnWork()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.click("newPreset");
        editor.click("drawing");
        editor.draw({0.1, -0.8}, {0.7, 0.6});
        editor.typeInto("stars", "33");
        const Layer drawn = editor.state().presetEditor.layer();
        for (const char* other : {"formula", "heart", "text"}) {
            editor.click(other);
            QCOMPARE(shapeTypes().withValue(editor.state().presetEditor.layer().shape.form.index())->key,
                     other);
            editor.click("drawing");
            QVERIFY(editor.state().presetEditor.layer() == drawn);
            QVERIFY(editor.window().findChild<DrawingTool*>()->drawing().strokes.size() == 1);
        }
        editor.click("newPreset");
        editor.click("formula");
        editor.click("heart");
        QVERIFY(editor.state().presetEditor.layer().stars.automatic);
        editor.answerText("Mine");
        editor.click("saveToLibrary");
        QCOMPARE(namesOf(editor.state().library.presets()), QStringList{"Mine"});
    }

    void pointsAreSetMovedErasedAndUndone()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.click("drawing");
        editor.click("points");
        Canvas* sky = &editor.canvas();
        const auto at = [&](Vec3 place) { return editor.pointOnGrid(place); };
        const auto strokes = [&] {
            return formOf<form::Drawing>(*editor.state().presetEditor.preset()).strokes;
        };
        for (const Vec3 place : {Vec3{0, 0.8}, {0.8, 0}, {-0.8, 0}, {0, 0.8}})
            QTest::mouseClick(sky, Qt::LeftButton, {}, at(place));
        QVERIFY(strokes().size() == 1 && strokes()[0].closed());
        drag(sky, at({0, 0.8}), at({0, -0.5}));
        QVERIFY(strokes()[0].closed() && strokes()[0].points[0].y == -0.5);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.window().findChild<DrawingTool*>()->drawing().strokes[0].points[0].y, 0.8);

        editor.click("eraser");
        QTest::mouseClick(sky, Qt::LeftButton, {}, at({0.3, 0}));
        KAMURO_SAYS(editor.find<QLabel>("mistake")->text(), "drawing is empty");
        QCOMPARE(strokes().size(), 1);
    }

    void handlesChangeSizeRotationAndTheMainNumber()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.click("ellipse");
        Canvas& canvas = editor.canvas();
        const auto handle = [&](int index) {
            return canvas.camera()
                .project(editor.window().controller().presetTool().handles().at(index).place)
                .toPoint();
        };
        const auto metres = [&](double length) { return qRound(length * canvas.camera().scale); };
        drag(&canvas, handle(2), handle(2) + QPoint(0, metres(15)));
        KAMURO_NEAR(formOf<form::Ellipse>(*editor.state().presetEditor.preset()).ratio, 0.7, 0.02);
        drag(&canvas, handle(0), handle(0) - QPoint(metres(25), 0));
        KAMURO_NEAR(*editor.state().presetEditor.layer().diameter, 100.0, 1.5);
        drag(&canvas, handle(1), QPoint(handle(1).x() - 60, handle(0).y()));
        KAMURO_NEAR(editor.state().presetEditor.layer().shape.rotation, 90.0, 2.0);
        QCOMPARE(editor.state().document.history().count(), 4);
    }

    void aCakeIsEditedInItsPicture()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.pickPreset("Brocade V Cake");
        editor.openPanel("Cake");
        auto* picture = editor.find<CakePicture>("cakePicture");
        const QPoint before = picture->pos();
        drag(picture, picture->pointOf({0, -22}).toPoint(), picture->pointOf({2.3, 0}).toPoint());
        QCOMPARE(editor.find<CakePicture>("cakePicture")->pos(), before);
        const Tubes tubes = editor.state().presetEditor.preset()->tubes();
        QCOMPARE(tubes.size(), 24);
        KAMURO_NEAR(tubes[0].time, 2.3, 0.06);
        QVERIFY(tubes[0].angle == 0 && tubes[1].angle == 22);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.state().presetEditor.preset()->cake.pattern == CakePattern::V);
    }

    void childLayersStandInTheTree()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.pickPreset("Gold Crossette");
        auto* tree = editor.find<QTreeWidget>("layers");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualItemRect(tree->topLevelItem(0)->child(0)).center());
        editor.typeInto("stars", "5");
        editor.click("addChildLayer");
        const Layer cross = editor.state().presetEditor.preset()->layers[0].children.at(0);
        QVERIFY(*cross.stars == 5 && cross.children.size() == 1);
        QCOMPARE(editor.state().presetEditor.layer().depth, 2);
    }

    void aPointerMovementIsRecordedForRays()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.pickPreset("Rays");
        editor.openPanel("Physics");
        editor.click("recordPath");
        const Camera camera = editor.canvas().camera();
        drag(&editor.canvas(), camera.project({-75, 160}).toPoint(), camera.project({75, 160}).toPoint());
        const Motion motion = editor.state().presetEditor.layer().motion;
        QVERIFY(motion.path == AttractorPath::Recorded);
        KAMURO_NEAR((motion.recordedPath.at(0).points.front() - Vec3{-0.5}).length(), 0.0, 0.01);
        KAMURO_NEAR(motion.recordedPath[0].points.back().x, 0.5, 0.01);
    }

    void presetsAreFoundStarredPlayedAndPasted()
    {
        EditorDriver editor(fixture("first.kshow"));
        auto* grid = editor.find<PresetGrid>("presetGrid");
        editor.typeInto("presetSearch", "CAKE comet");
        QCOMPARE(namesOf(grid->presets()), QStringList{"Gold Comet Fan Cake"});
        const QRect tile = grid->visualRect(grid->model()->index(0, 0));
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, tile.topRight() + QPoint(-14, 15));

        QSet<double> looks;
        QTest::mouseMove(editor.window().windowHandle(),
                         grid->viewport()->mapTo(&editor.window(), tile.center()));
        QTRY_VERIFY_WITH_TIMEOUT(looks.insert(totalLight(grid->viewport()->grab(tile).toImage())) !=
                                         looks.end() &&
                                     looks.size() > 5,
                                 30000);

        editor.find<QLineEdit>("presetSearch")->clear();
        auto* category = editor.find<QComboBox>("presetCategory");
        QTest::keyClick(category, Qt::Key_Down);
        QCOMPARE(namesOf(grid->presets()), QStringList{"Gold Comet Fan Cake"});
        QTest::keyClick(category, Qt::Key_End);
        QVERIFY(namesOf(grid->presets()).contains("Rays") && grid->presets().size() < 10);

        editor.pickPreset("Rays");
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QVERIFY(isCopyOf(*editor.state().library.presets().at(0), *builtIn("Rays")));
        QGuiApplication::clipboard()->setText("hello");
        editor.answer("OK");
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        KAMURO_SAYS(editor.lastMessage(), "clipboard");
    }

    void aPictureTakesEachStyleAndAModelIsStoodUp()
    {
        EditorDriver editor(fixture("first.kshow"));
        const auto drop = [&](const QString& name) {
            QMimeData dropped;
            dropped.setUrls({QUrl::fromLocalFile(fixture("figures/" + name))});
            dropOn(&editor.window(), {600, 300}, dropped);
            QTRY_COMPARE(editor.state().presetEditor.preset()->name, name.section(u'.', 0, 0));
        };
        drop("logo-flat-colours.svg");
        using enum TraceStyle;
        for (const auto& [key, style] : {std::pair{Qt::Key_End, Stipple},
                                         {Qt::Key_Up, Fill},
                                         {Qt::Key_Up, CentreLine},
                                         {Qt::Key_Up, Edges}}) {
            QTest::keyClick(editor.find<QComboBox>("traceStyle"), key);
            QVERIFY(styleOf(formOf<form::Picture>(*editor.state().presetEditor.preset())) == style);
        }
        drop("model-posed.glb");
        editor.click("standUpright");
        KAMURO_NEAR(boxOf(formOf<form::Model>(*editor.state().presetEditor.preset()).edges).size().y, 0.25,
                    0.01);
    }
};

const bool studioTestAdded = addSuite<StudioTest>();

} // namespace kamuro::test

#include "studio_test.moc"
