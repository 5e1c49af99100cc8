#include "core/base/rng.h"
#include "core/cues/marker_edits.h"
#include "core/schedule/validate.h"
#include "core/site/camera_edits.h"
#include "core/site/position_edits.h"
#include "core/store/kamuro_file.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "widgets/canvas/guides.h"
#include "widgets/canvas/plan_view.h"
#include "widgets/panels/cake_picture.h"
#include "widgets/panels/preset_panels.h"
#include "widgets/studio/drawing_tool.h"
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSlider>

namespace kamuro::test {

class GesturesTest : public QObject {
    Q_OBJECT

    /// Where a drag starts.
    struct Grip {
        QWidget* widget = nullptr;
        QPoint point;
        Qt::KeyboardModifiers modifiers;
        /// What Delete makes of a show once this is grabbed. Most leave the first cue selected.
        std::function<Show(const Show&)> deleted = [](const Show& show) {
            return withoutCues(show, {show.cues[0].id()});
        };
    };
    using Reach = std::function<Grip(EditorDriver&)>;
    enum class Interruption : std::uint8_t { Undo, Redo, Escape, Delete, NewShow, OpenFile };

    QTemporaryDir m_folder;

    QString showPath() const { return m_folder.filePath("show.kshow"); }

    static Grip onTimeline(EditorDriver& editor, double time, int y, Qt::KeyboardModifiers modifiers = {})
    {
        return {editor.timeline().viewport(), {qRound(editor.timeline().places().xOf(time)), y}, modifiers};
    }

    static Grip onCanvas(EditorDriver& editor, Vec3 place, Qt::KeyboardModifiers modifiers = {})
    {
        return {&editor.canvas(), editor.canvas().camera().project(place).toPoint(), modifiers};
    }

    static Grip onSlider(EditorDriver& editor, const char* field)
    {
        auto* slider = editor.find<QWidget>(field)->findChild<QSlider*>();
        return {slider, slider->rect().center(), {}};
    }

    static Reach onDrawing(const char* pen)
    {
        return [pen](EditorDriver& editor) {
            editor.openPanel("Shape");
            editor.click("drawing");
            editor.click("freehand");
            editor.draw({-0.5, 0}, {0.5, 0});
            editor.draw({-0.5, -0.6}, {0.5, -0.6});
            editor.click(pen);
            return Grip{&editor.canvas(), editor.pointOnGrid({-0.5, 0}), {}};
        };
    }

    static void turnOn(EditorDriver& editor, const char* button)
    {
        if (!editor.find<QAbstractButton>(button)->isChecked())
            editor.click(button);
    }

    static std::map<QString, Reach> dragsOfTheShow()
    {
        constexpr int markerRow = TimelineLayout::timesHeight + 6;
        constexpr int musicRow = TimelineLayout::rulerHeight + 8;
        return {
            {"cue",
             [](EditorDriver& editor) {
                 return Grip{editor.timeline().viewport(), editor.pointOfCue(0), {}};
             }},
            {"copy of a cue",
             [](EditorDriver& editor) {
                 return Grip{editor.timeline().viewport(), editor.pointOfCue(0), Qt::ControlModifier};
             }},
            {"marker", [](EditorDriver& editor) { return onTimeline(editor, 2.2, markerRow); }},
            {"section",
             [](EditorDriver& editor) { return onTimeline(editor, 2.2, markerRow, Qt::ControlModifier); }},
            {"end", [](EditorDriver& editor) { return onTimeline(editor, 17.95, markerRow); }},
            {"music",
             [](EditorDriver& editor) { return onTimeline(editor, 8, musicRow, Qt::ControlModifier); }},
            {"trim", [](EditorDriver& editor) { return onTimeline(editor, 0, musicRow); }},
            {"range", [](EditorDriver& editor) { return onTimeline(editor, 4, 5, Qt::ShiftModifier); }},
            {"playhead", [](EditorDriver& editor) { return onTimeline(editor, 4, 5); }},
            {"box", [](EditorDriver& editor) { return onTimeline(editor, 0.5, editor.pointOfCue(0).y()); }},
            {"burst",
             [](EditorDriver& editor) {
                 editor.scrubTo(5.5);
                 return onCanvas(editor, handleOf(editor.state().document.schedule().first()));
             }},
            {"position", [](EditorDriver& editor) { return onCanvas(editor, {-120, 0, 0}); }},
            {"camera key",
             [](EditorDriver& editor) {
                 editor.state().document.apply(
                     "Keys", withCameraKeys(editor.show(), {CameraKey{{}, CameraKeyId::fresh(), 3}}));

                 Grip grip = onTimeline(editor, 3, editor.timeline().places().cameraTop() + 8);
                 grip.deleted = [](const Show& show) { return withCameraKeys(show, {}); };
                 return grip;
             }},
            {"position in the plan",
             [](EditorDriver& editor) {
                 turnOn(editor, "siteWorkspace");
                 auto* plan = editor.find<PlanView>("plan");
                 return Grip{
                     plan,
                     plan->places().pointOf(editor.show().positions.first().place()).toPoint(),
                     {},
                     [](const Show& show) { return withoutPositions(show, {show.positions.first().id}); }};
             }},
            {"orbit over a photo", [](EditorDriver& editor) {
                 Show overPhoto = editor.show();
                 overPhoto.settings.scene.type = SceneType::Photo;
                 editor.state().document.apply("Photo", overPhoto);

                 turnOn(editor, "moveCamera");
                 return onCanvas(editor, {0, 100, 0});
             }}};
    }

    static std::map<QString, Reach> dragsOfAPreset()
    {
        return {{"handle",
                 [](EditorDriver& editor) {
                     editor.window().controller().setView(CanvasController::View::Preset);
                     return onCanvas(editor, editor.window().controller().presetTool().handles().at(0).place);
                 }},
                {"place of a layer",
                 [](EditorDriver& editor) {
                     editor.window().controller().setView(CanvasController::View::Preset);
                     const auto handles = editor.window().controller().presetTool().handles();
                     return onCanvas(editor, std::ranges::find(handles, PresetTool::Handle::Role::Place,
                                                               &PresetTool::Handle::role)
                                                 ->place);
                 }},
                {"point of a curve",
                 [](EditorDriver& editor) {
                     editor.openPanel("Colour and stars");
                     auto* plot = editor.find<QWidget>("curvePlot");
                     editor.window().findChild<StarsPanel*>()->ensureWidgetVisible(plot);
                     return Grip{plot, plot->rect().center(), {}, [](const Show& show) { return show; }};
                 }},
                {"recorded path",
                 [](EditorDriver& editor) {
                     editor.window().controller().setView(CanvasController::View::Preset);
                     editor.window().controller().presetTool().recordAction()->setChecked(true);
                     return Grip{&editor.canvas(), editor.canvas().rect().center(), {}};
                 }},
                {"stroke", onDrawing("freehand")},
                {"point", onDrawing("points")},
                {"eraser", onDrawing("eraser")},
                {"shot of a cake",
                 [](EditorDriver& editor) {
                     editor.pickPreset("Brocade V Cake");
                     editor.openPanel("Cake");
                     auto* picture = editor.find<CakePicture>("cakePicture");
                     return Grip{picture, picture->pointOf({0, -22}).toPoint(), {}};
                 }},
                {"slider",
                 [](EditorDriver& editor) {
                     editor.openPanel("Shape");
                     return onSlider(editor, "diameter");
                 }},
                {"slider of a cue", [](EditorDriver& editor) { return onSlider(editor, "angle"); }},
                {"slider of a formula",
                 [](EditorDriver& editor) {
                     editor.openPanel("Shape");
                     editor.click("formula");
                     editor.typeInto("formulaR", "20 + k sin 3t");
                     return onSlider(editor, "slider-k");
                 }},
                {"change of colour", [](EditorDriver& editor) {
                     editor.openPanel("Colour and stars");
                     auto* bar = editor.find<QWidget>("changes");
                     return Grip{bar, bar->rect().center(), {}};
                 }}};
    }

    static std::map<QString, Reach> drags()
    {
        std::map<QString, Reach> all = dragsOfTheShow();
        all.merge(dragsOfAPreset());
        return all;
    }

    static void send(QTest::MouseAction action, const Grip& grip, QPoint offset)
    {
        QWidget* window = grip.widget->window();
        QTest::mouseEvent(action, window->windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, grip.modifiers,
                          grip.widget->mapTo(window, grip.point + offset));
    }

    static void wander(const Grip& grip, Rng rng)
    {
        for (int step = 0; step < 1 + static_cast<int>(rng.bits() % 4); ++step)
            send(QTest::MouseMove, grip,
                 {30 + qRound(40 * rng[step][0].unit()), qRound(25 * rng[step][1].signedUnit())});
    }

    void interrupt(EditorDriver& editor, Interruption interruption) const
    {
        switch (interruption) {
        case Interruption::Undo:
            return editor.press(Qt::CTRL | Qt::Key_Z);
        case Interruption::Redo:
            return editor.press(Qt::CTRL | Qt::Key_Y);
        case Interruption::Escape:
            return editor.press(Qt::Key_Escape);
        case Interruption::Delete:
            return editor.press(Qt::Key_Delete);
        case Interruption::NewShow:
            editor.answer("Don’t save");
            return editor.press(Qt::CTRL | Qt::Key_N);
        case Interruption::OpenFile:
            editor.answerFile(showPath());
            editor.answer("Don’t save");
            return editor.press(Qt::CTRL | Qt::Key_O);
        }
    }

    void tryOnce(EditorDriver& editor, const Reach& reach, Interruption interruption, Rng rng, int& edited)
    {
        Document& document = editor.state().document;
        document.reset(*readKamuroFile(showPath())->show());
        ShowRef start = document.snapshot();
        editor.state().selection.selectCues({editor.show().cues[0].id()});
        // An edit of the settings leaves the workspace as it is.
        const auto retitle = [&](const char* title) {
            Show next = editor.show();
            next.settings.title = title;
            document.apply("Edit", next);
        };
        retitle("A");
        const Grip grip = reach(editor);
        const Show beforeLastStep = editor.show();
        retitle("B");
        const Show before = editor.show();
        retitle("C");
        const Show undone = editor.show();
        document.history().undo();

        send(QTest::MouseMove, grip, {});
        send(QTest::MousePress, grip, {});
        wander(grip, rng[0]);
        QVERIFY(document.dragging());
        edited += editor.show() != before ? 1 : 0;
        interrupt(editor, interruption);
        QVERIFY(!document.dragging());
        const ShowRef interrupted = document.snapshot();
        wander(grip, rng[1]);
        send(QTest::MouseRelease, grip, {50, 0});
        QVERIFY(editor.show() == *interrupted);
        QCOMPARE(validate(editor.show()).errorMessage(), "");

        if (interruption == Interruption::Undo)
            QVERIFY(editor.show() == beforeLastStep);
        else if (interruption == Interruption::Redo)
            QVERIFY(editor.show() == undone);
        else if (interruption == Interruption::Escape)
            QVERIFY(editor.show() == before && document.history().canRedo());
        else if (interruption == Interruption::Delete)
            QVERIFY(editor.show() == grip.deleted(before));
        else
            start = interrupted;
        document.history().setIndex(0);
        QVERIFY(editor.show() == *start);
    }

private slots:
    void initTestCase()
    {
        writeClicks(m_folder.filePath("song.wav"), pulse(0.5, 120, 16), 16);
        Show show = *readKamuroFile(fixture("first.kshow"))->show();
        show.music.songs = {{.file = m_folder.filePath("song.wav"), .length = 16}};
        show.settings.end = 18;
        QVERIFY(saveShow(showPath(), withNewMarker(show, 2)));
    }

    void everyDragSurvivesEveryInterruption_data()
    {
        QTest::addColumn<QString>("kind");
        for (const auto& [kind, reach] : drags())
            QTest::newRow(qPrintable(kind)) << kind;
    }

    void everyDragSurvivesEveryInterruption()
    {
        QFETCH(const QString, kind);
        using enum Interruption;
        EditorDriver editor(showPath());
        int edited = 0;
        for (const Interruption interruption : {Undo, Redo, Escape, Delete, NewShow, OpenFile}) {
            tryOnce(editor, drags().at(kind), interruption, Rng(qHash(kind, 0))[interruption], edited);
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString::number(static_cast<int>(interruption))));
        }
        // The others change the show only at the release, or never.
        const QStringList quiet{"range", "playhead", "box", "recorded path", "stroke", "eraser"};
        QCOMPARE(edited, quiet.contains(kind) ? 0 : 6);
    }

    void undoTakesAwayTheCueThatIsHeld()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::CTRL | Qt::Key_Return);
        const Grip grip{editor.timeline().viewport(), editor.pointOfCue(0), {}};
        send(QTest::MousePress, grip, {});
        editor.press(Qt::CTRL | Qt::Key_Z);
        wander(grip, Rng(1));
        send(QTest::MouseRelease, grip, {50, 0});
        QVERIFY(editor.show().cues.isEmpty() && editor.show().presets.isEmpty());
    }

    void aRunOfTypingIsUndoneOrCancelledWhole()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.click("text");
        auto* box = editor.find<QPlainTextEdit>("shapeText");
        const auto text = [&] {
            return std::get<form::Text>(editor.state().presetEditor.layer().shape.form).text;
        };
        for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_Z, QKeyCombination(Qt::Key_Escape)}) {
            box->selectAll();
            QTest::keyClicks(box, "Anna");
            QCOMPARE(text(), "Anna");
            editor.press(keys);
            QVERIFY(text() == "Love" && box->toPlainText() == "Love");
        }
        QCOMPARE(editor.state().document.history().count(), 1);
    }

    void aSongThatFinishesLoadingWaitsForTheDrag()
    {
        EditorDriver editor(fixture("first.kshow"));
        const Show before = editor.show();
        Soundtrack& soundtrack = editor.state().soundtrack;
        writeClicks(editor.file("song.wav"), {0.5}, 1);
        const Grip grip{editor.timeline().viewport(), editor.pointOfCue(0), {}};
        soundtrack.adopt(editor.file("song.wav"));
        send(QTest::MousePress, grip, {});
        wander(grip, Rng(1));
        QTest::qWait(2500);
        QVERIFY(editor.state().document.dragging() && editor.show().cues != before.cues);
        editor.press(Qt::Key_Escape);
        send(QTest::MouseRelease, grip, {50, 0});
        QTRY_VERIFY_WITH_TIMEOUT(editor.show().music.isSet(), 20'000);
        QVERIFY(editor.show().cues == before.cues);
    }
};

const bool gesturesTestAdded = addSuite<GesturesTest>();

} // namespace kamuro::test

#include "gestures_test.moc"
