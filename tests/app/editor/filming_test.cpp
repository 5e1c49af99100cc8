#include "core/format/built_in.h"
#include "core/render/camera/easing.h"
#include "core/site/site_edits.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "widgets/canvas/plan_view.h"
#include "widgets/dialogs/mask_dialog.h"
#include "widgets/fields/field_editor.h"
#include "widgets/presenter/performance.h"
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDialog>
#include <QPainter>
#include <QProcess>
#include <QScrollBar>
#include <QTimer>

namespace kamuro::test {

class FilmingTest : public QObject {
    Q_OBJECT

    static void typeInto(QWidget& dialog, const QString& field, const QString& text)
    {
        auto* box = dialog.findChild<FieldEditor*>(field)->findChild<QAbstractSpinBox*>();
        box->setFocus();
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, text);
        QTest::keyClick(box, Qt::Key_Return);
    }

    static void accept(QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); }
    static const CameraKeys& keysOf(EditorDriver& editor) { return editor.show().settings.camera.keys; }

    static QPoint onTrack(EditorDriver& editor, double time)
    {
        return {qRound(editor.timeline().places().xOf(time)), editor.timeline().places().cameraTop() + 8};
    }

private slots:
    void aBridgeIsBuiltFiredFilmedExportedAndUndone()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        const Show start = editor.show();
        editor.click("siteWorkspace");
        editor.answerWith([](QWidget& dialog) {
            typeInto(dialog, "mounts", "15");
            accept(dialog);
        });
        editor.click("addStructure");
        auto* plan = editor.find<PlanView>("plan");
        const Vec3 first = editor.show().positions[5].place();
        drag(plan, plan->places().pointOf({20, 0, -66}).toPoint() - QPoint(0, 12),
             plan->places().pointOf({20, 0, -126}).toPoint() - QPoint(0, 12));
        QCOMPARE(positionsOn(editor.show(), editor.show().structures[0].id).size(), 15);
        KAMURO_NEAR((editor.show().positions[5].place() - first - Vec3{0, 0, -60}).length(), 0.0, 2.5);

        editor.click("showWorkspace");
        editor.pickPreset("Gold Comet");
        const TimelineLayout& places = editor.timeline().places();
        editor.timeline().verticalScrollBar()->setValue(
            places.tracks[places.trackOf[editor.show().positions[5].id]].top);
        QTest::mouseDClick(editor.timeline().viewport(), Qt::LeftButton, {},
                           {qRound(places.xOf(2)),
                            places.rectOf(places.trackOf[editor.show().positions[5].id]).center().y()});
        editor.answer("Sequence");
        editor.press(Qt::SHIFT | Qt::Key_C);
        QCOMPARE(editor.show().cues.size(), 15);
        for (const Shot& cue : shotsIn(editor.show().cues))
            QVERIFY(editor.show().placeOf(cue.position).y > 20);

        for (const auto& [time, view] : {std::pair(1, Qt::Key_5), {3, Qt::Key_8}, {6, Qt::Key_9}}) {
            editor.scrubTo(time);
            editor.press(Qt::CTRL | view);
            editor.press(Qt::Key_V);
        }
        QCOMPARE(keysOf(editor).size(), 3);
        QVERIFY(keysOf(editor)[1].eye.x > 400 && keysOf(editor)[2].eye.y > 200);

        drag(editor.timeline().viewport(), {qRound(places.xOf(2)), 8}, {qRound(places.xOf(4)), 8},
             Qt::ShiftModifier);
        editor.answerWith([](QWidget& dialog) {
            auto* subject = dialog.findChild<FieldEditor*>("subject")->findChild<QComboBox*>();
            QTest::keyClick(subject, Qt::Key_Down);
            accept(dialog);
        });
        editor.answerFile("bridge.mp4");
        editor.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(editor.file("bridge.mp4")), 60'000);
        QProcess probe;
        probe.start("ffprobe", {"-v", "error", "-select_streams", "v", "-show_entries", "stream=duration",
                                "-of", "csv=p=0", editor.file("bridge.mp4")});
        QVERIFY(probe.waitForFinished());
        const double seconds = probe.readAll().trimmed().toDouble();
        KAMURO_NEAR(seconds, 2.0, 0.02);

        for (int step = 0; step < 7; ++step)
            editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.show() == start && !editor.state().document.modified());
    }

    void lookingAroundChangesNothingUntilAKeyIsSet()
    {
        EditorDriver editor(fixture("first.kshow"));
        Canvas& canvas = editor.canvas();
        editor.click("moveCamera");
        drag(&canvas, {400, 200}, {100, 240});
        turnWheel(&canvas, {300, 200}, 3);
        const Pose pose = *canvas.pose();
        KAMURO_NEAR(Bearing::of(pose).yaw, 1.5, 0.01);
        drag(&canvas, {300, 300}, {300, 10});
        QCOMPARE(canvas.pose()->eye.y, 1.7);
        QVERIFY(!editor.state().document.modified());

        const Vec3 eye = canvas.pose()->eye;
        editor.click("setCameraKey");
        KAMURO_NEAR((keysOf(editor).first().eye - eye).length(), 0.0, 0.01);
        QVERIFY(!canvas.viewpoint().pose);
        editor.press(Qt::CTRL | Qt::Key_9);
        editor.press(Qt::CTRL | Qt::Key_0);
        QTRY_VERIFY(canvas.pose() == keysOf(editor).first());
    }

    void theDirectorsKeysAreDraggedCutAndDeleted()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.press(Qt::Key_D);
        QWidget* track = editor.timeline().viewport();
        QTest::mouseDClick(track, Qt::LeftButton, {}, onTrack(editor, 4));
        QVERIFY(editor.show().settings.cameraMode() == CameraMode::Keys);
        const qsizetype count = keysOf(editor).size();
        const CameraKey key = keysOf(editor)[1];
        drag(track, onTrack(editor, key.time), onTrack(editor, key.time + 0.5));
        KAMURO_NEAR(editor.state().selection.cameraKey()->time, key.time + 0.5, 0.15);
        editor.choose("cutToKey");
        QVERIFY(keysOf(editor)[1].cut != key.cut);
        editor.press(Qt::Key_Delete);
        QVERIFY(keysOf(editor).size() == count - 1 && editor.show().cues.size() == 6);
    }

    void positionsAreSelectedLaidOutAndRemovedInThePlan()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::CTRL | Qt::Key_4);
        auto* plan = editor.find<PlanView>("plan");
        const auto pointOf = [&](Vec3 place) { return plan->places().pointOf(place).toPoint(); };
        drag(plan, pointOf({-120, 0, -40}), pointOf({120, 0, 40}));
        QCOMPARE(editor.state().site.positions().size(), 3);
        editor.answerWith([](QWidget& dialog) {
            typeInto(dialog, "count", "7");
            accept(dialog);
        });
        editor.click("layOut");
        QCOMPARE(editor.show().sortedPositions().value(7).name, "Row 7");
        plan->setFocus();
        editor.press(Qt::SHIFT | Qt::Key_Up);
        QCOMPARE(editor.show().positions.last().z, -10.0);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.show().positions.size(), 2);
    }

    void theForegroundOfAPhotoIsPainted()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        QImage photo(320, 180, QImage::Format_RGB32);
        photo.fill(QColor(40, 60, 120));
        QPainter(&photo).fillRect(0, 120, 320, 60, Qt::black);
        photo.save(editor.file("photo.png"));
        editor.openPanel("Scene");
        editor.answerFile("photo.png");
        editor.click("photo");
        editor.answerWith([](QWidget& dialog) {
            auto* pad = dialog.findChild<MaskPad*>();
            QTest::mouseClick(dialog.findChild<QAbstractButton*>("paintOnMask"), Qt::LeftButton);
            drag(pad, {pad->width() / 2, pad->height() / 2}, {pad->width() / 2, pad->height() / 4});
            QTimer::singleShot(0, &dialog, [&dialog] { QTest::keyClick(&dialog, Qt::Key_Escape); });
        });
        editor.answer("Keep");
        editor.click("paintMask");
        const QImage mask = readPhoto(editor.show().settings.scene).mask.scaled(32, 18);
        QVERIFY(qGray(mask.pixel(3, 15)) == 255 && qGray(mask.pixel(3, 6)) == 0);
        QVERIFY(qGray(readPhoto(editor.show().settings.scene).mask.pixel(960, 400)) == 255);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.show().settings.scene.paintedMask.isEmpty());

        editor.press(Qt::CTRL | Qt::Key_Y);
        const auto choose = [&](const QString& name) {
            editor.answerFile(name);
            editor.find<FieldEditor>("scene.photo")->findChild<QAction*>()->trigger();
            return editor.show().settings.scene;
        };
        QFile::rename(editor.file("photo.png"), editor.file("moved.png"));
        const Scene moved = choose("moved.png");
        QVERIFY(moved.photo.endsWith("moved.png") && !moved.paintedMask.isEmpty());
        photo.save(editor.file("other.png"));
        QVERIFY(choose("other.png").paintedMask.isEmpty());
    }

    void aPhotoIsMovedInItsCropAndItsSkyIsPicked()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        QImage photo(640, 360, QImage::Format_RGB32);
        photo.fill(QColor(90, 130, 200));
        {
            QPainter painter(&photo);
            painter.fillRect(0, 300, 640, 60, Qt::darkGreen);
            painter.fillRect(0, 0, 160, 360, Qt::red);
            painter.fillRect(400, 60, 80, 30, Qt::white);
        }
        photo.save(editor.file("photo.png"));
        editor.openPanel("Scene");
        editor.answerFile("photo.png");
        editor.click("photo");
        editor.answerWith([](QWidget& dialog) {
            auto* pad = dialog.findChild<MaskPad*>();
            QTest::mouseClick(pad, Qt::LeftButton, {}, pad->rect().center());
            dynamic_cast<QDialog&>(dialog).accept();
        });
        editor.click("paintMask");
        const QImage mask = readPhoto(editor.show().settings.scene).mask.scaled(64, 36);
        QVERIFY(qGray(mask.pixel(30, 10)) == 0 && qGray(mask.pixel(44, 7)) == 0);
        QVERIFY(qGray(mask.pixel(8, 2)) == 255 && qGray(mask.pixel(40, 33)) == 255);

        const auto isWallInView = [&] {
            const QRgb left = Renderer()
                                  .render(RenderSetup::of(editor.state().document.snapshot(), {160, 90}), 0)
                                  .pixel(4, 30);
            return qRed(left) > qBlue(left);
        };
        QVERIFY(isWallInView());
        editor.click("movePhoto");
        const QPoint middle = editor.canvas().rect().center();
        turnWheel(&editor.canvas(), middle, 4);
        drag(&editor.canvas(), middle, middle - QPoint(200, 0));
        const Scene scene = editor.show().settings.scene;
        KAMURO_NEAR(scene.crop.zoom, 1.44, 1e-6);
        QCOMPARE(scene.crop.x, 1.0);
        KAMURO_NEAR(scene.horizon, 0.5 - 0.3 * 1.44, 1e-3);
        QVERIFY(!isWallInView());
    }

    void anEmptySkyForLivePlayKeepsItsStructures()
    {
        const auto show = std::make_shared<const Show>(exampleShow("6-harbour.kshow"));
        Performance performance({show}, {.live = PresenterOptions::Live::EmptySky},
                                {{builtIn("Gold Comet")}});
        QVERIFY(performance.show()->cues.isEmpty() && performance.show()->structures == show->structures);
    }

    void bargesInABoxMoveWithTheirPositions()
    {
        EditorDriver editor(fixture("blocks/barges.kshow"));
        const Show before = editor.show();
        editor.press(Qt::CTRL | Qt::Key_4);
        auto* plan = editor.find<PlanView>("plan");
        QRectF hulls;
        QSet<StructureId> barges;
        for (const Structure& barge : before.structures.mid(1)) {
            hulls |= plan->places().outlineOf(barge).boundingRect();
            barges.insert(barge.id);
        }
        drag(plan, hulls.bottomLeft().toPoint() + QPoint(-12, 12),
             hulls.topRight().toPoint() + QPoint(12, -2));
        QVERIFY(barges.size() == 3 && editor.state().site.structures() == barges);
        plan->setFocus();
        editor.press(Qt::SHIFT | Qt::Key_Left);
        for (const Structure& structure : before.structures)
            QCOMPARE(editor.show().structure(structure.id)->x,
                     structure.x - (barges.contains(structure.id) ? 10 : 0));
        for (const Position& position : before.positions) {
            if (barges.contains(position.structure))
                QCOMPARE(editor.show().position(position.id)->x, position.x - 10);
        }
    }

    void aNameMayPassThroughOneThatIsTaken()
    {
        EditorDriver editor(fixture("blocks/barges.kshow"));
        const StructureId barge = editor.show().structures[2].id;
        editor.openPanel("Positions");
        editor.state().site.selectStructure(barge);
        editor.typeInto("name", "Barge West");
        QCOMPARE(editor.show().structure(barge)->name, "Barge West");
        editor.typeInto("name", "Bridge");
        QCOMPARE(editor.show().structure(barge)->name, "Barge West");
    }

    void aReadyViewLooksAround()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.press(Qt::CTRL | Qt::Key_5);
        const Pose first = editor.window().controller().shownPose();
        drag(&editor.canvas(), {200, 100}, {300, 100});
        QVERIFY(editor.window().controller().shownPose() != first && !editor.state().document.modified());
    }
};

const bool filmingTestAdded = addSuite<FilmingTest>();

} // namespace kamuro::test

#include "filming_test.moc"
