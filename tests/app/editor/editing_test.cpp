#include "core/model/show/names.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "widgets/canvas/guides.h"
#include "widgets/controls/preset_drag.h"

#include "tests/support/sounds.h"
#include "widgets/fields/color_editor.h"
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QToolTip>
#include <QTreeWidget>

namespace kamuro::test {

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aDragOfSeveralCuesIsOneStep()
    {
        EditorDriver editor(fixture("first.kshow"));
        const Show before = editor.show();
        QWidget* tracks = editor.timeline().viewport();
        QTest::mouseClick(tracks, Qt::LeftButton, {}, editor.pointOfCue(0));
        QTest::mouseClick(tracks, Qt::LeftButton, Qt::ControlModifier, editor.pointOfCue(1));
        const QPoint twoSeconds(qRound(2 * editor.timeline().places().pixelsPerSecond), 0);
        drag(tracks, editor.pointOfCue(0), editor.pointOfCue(0) + twoSeconds);
        KAMURO_NEAR(editor.show().cues[0].time(), 7.0, 0.03);
        QCOMPARE(editor.show().cues[1].time(), editor.show().cues[0].time());
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.show() == before);

        drag(tracks, editor.pointOfCue(0), editor.pointOfCue(0) + twoSeconds, Qt::ControlModifier);
        QCOMPARE(editor.show().cues.size(), 8);
        QCOMPARE(editor.show().cues[0].time(), 5.0);
        editor.press(Qt::CTRL | Qt::Key_C);
        editor.scrubTo(16);
        editor.press(Qt::CTRL | Qt::Key_V);
        KAMURO_NEAR(editor.show().cues[9].time(), 16.0, 0.05);
        QCOMPARE(editor.state().document.history().count(), 2);
    }

    void aPresetDropsOntoATrack()
    {
        EditorDriver editor(fixture("first.kshow"));
        const TimelineLayout& places = editor.timeline().places();
        const PresetDrag dragged(builtIn("Green Ring"));
        dropOn(editor.timeline().viewport(), {qRound(places.xOf(15)), places.rectOf(0).center().y()},
               dragged);
        const Shot cue = *editor.show().cues[6].shot();
        KAMURO_NEAR(cue.time, 15.0, 0.03);
        QCOMPARE(editor.show().position(cue.position)->name, "Left");
        QCOMPARE(editor.show().preset(cue.preset)->name, "Green Ring");
    }

    void anEditShowsWhilePausedAndSoDoesItsUndo()
    {
        EditorDriver editor(fixture("first.kshow"));
        QTest::mouseClick(editor.timeline().viewport(), Qt::LeftButton, {}, editor.pointOfCue(0));
        editor.scrubTo(6.2);
        const auto redness = [&] {
            return lightIn(editor.canvas().picture()).red / lightIn(editor.canvas().picture()).green;
        };
        QTRY_VERIFY(redness() > 2);
        editor.click("designPreset");
        editor.click("playLoop");
        editor.find<QAbstractSlider>("loopTime")->setValue(1200);
        KAMURO_SAYS(editor.find<QLabel>("presetReach")->text(), "2 cues");
        editor.openPanel("Colour and stars");
        editor.pickColor("pickColor", "#00ff90");
        QTRY_VERIFY(redness() < 0.5);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QTRY_VERIFY(redness() > 2);
        editor.click("makeUnique");
        KAMURO_SAYS(editor.find<QLabel>("presetReach")->text(), "1 cue.");
    }

    void fieldsLeaveUndoAndTheWheelAlone()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        auto* slider = editor.find<QWidget>("diameter")->findChild<QSlider*>();
        auto* box = editor.find<QWidget>("diameter")->findChild<QAbstractSpinBox*>();
        turnWheel(slider, {5, 5}, 3);
        turnWheel(box, {5, 5}, 3);
        QVERIFY(!editor.window().isWindowModified());

        drag(slider, {15, slider->height() / 2}, {slider->width() - 15, slider->height() / 2});
        QVERIFY(*editor.state().presetEditor.layer().diameter > 250);
        QCOMPARE(editor.state().document.history().count(), 1);
        editor.typeInto("diameter", "77,5");
        QCOMPARE(*editor.state().presetEditor.layer().diameter, 77.5);
        QVERIFY(box->hasFocus());
        editor.press(Qt::CTRL | Qt::Key_Z);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(*editor.state().presetEditor.layer().diameter, 150.0);
    }

    void aSpaceIsTextWhileTyping()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        auto* box = editor.find<QWidget>("diameter")->findChild<QAbstractSpinBox*>();
        const CueList cues = editor.state().document.show().cues;
        box->setFocus();
        box->selectAll();
        // Through the window, so that its shortcuts get their turn first.
        for (const char key : std::string_view("120 - 15 m"))
            QTest::keyClick(editor.window().windowHandle(), key);
        editor.press(Qt::Key_Return);
        QCOMPARE(*editor.state().presetEditor.layer().diameter, 105.0);
        QVERIFY(editor.state().document.show().cues == cues &&
                editor.state().document.show().markers.isEmpty());
    }

    void layersAreAddedPickedAndDeleted()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.click("addLayer");
        editor.click("rose");
        editor.typeInto("shape.petals", "7");
        QCOMPARE(std::get<form::Rose>(editor.state().presetEditor.preset()->layers.at(1).shape.form).petals,
                 7);
        auto* layers = editor.find<QTreeWidget>("layers");
        QTest::mouseClick(layers->viewport(), Qt::LeftButton, {},
                          layers->visualItemRect(layers->topLevelItem(0)).center());
        QVERIFY(editor.find<QWidget>("shape.petals") == nullptr);
        editor.click("deleteLayer");
        QVERIFY(editor.state().presetEditor.preset()->layers.size() == 1 &&
                editor.state().presetEditor.layer().shape.is<form::Rose>());
    }

    void theCuePanelEditsTheWholeSelection()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.press(Qt::CTRL | Qt::Key_A);
        editor.typeInto("angle", "20");
        editor.typeInto("time", "6");
        const int seed = editor.show().cues[5].shot()->seed;
        editor.click("newSeed");
        const Shot last = *editor.show().cues[5].shot();
        QVERIFY(last.angle == 20 && last.time == 13 && last.seed != seed);
    }

    void mixedValuesAreShownAsMixedAndSetTogether()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.state().selection.selectCues({editor.show().cues[3].id(), editor.show().cues[4].id()});
        auto* line = editor.find<QWidget>("angle")->findChild<QLineEdit*>();
        QVERIFY(line->text().isEmpty() && line->placeholderText() == "mixed");
        QCOMPARE(editor.find<QComboBox>("position")->currentIndex(), -1);
        QCOMPARE(editor.find<QComboBox>("preset")->currentText(), "Gold Chrysanthemum");
        editor.typeInto("angle", "-10");
        QVERIFY(editor.show().cues[3].shot()->angle == -10 && editor.show().cues[4].shot()->angle == -10);
        QCOMPARE(line->text(), "-10.0°");
    }

    void timesTakeStepsAndSums()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.press(Qt::CTRL | Qt::Key_A);
        for (const auto& [typed, last] :
             {std::pair{"+20", 32.0}, {"-10", 22}, {"99.82-10", 96.82}, {"-500", 96.82}, {"soon", 96.82}}) {
            editor.typeInto("time", typed);
            QCOMPARE(editor.show().cues[5].time(), last);
        }
        QTRY_VERIFY(QToolTip::text().contains(u"not a time"));
        KAMURO_SAYS(editor.find<QLabel>("notice")->text(), "outside the limits");
    }

    void aNumberPastItsLimitBecomesTheLimit()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.typeInto("diameter", "1200");
        QCOMPARE(*editor.state().presetEditor.layer().diameter, 1000.0);
        QTRY_VERIFY(QToolTip::text().contains(u"limit"));
    }

    void aTimeIsTypedIntoTheReadout()
    {
        EditorDriver editor(fixture("first.kshow"));
        auto* readout = editor.find<QLabel>("time");
        for (const auto& [typed, time] : {std::pair{"0:12.5", 12.5}, {"-2", 10.5}}) {
            QTest::mouseDClick(editor.window().windowHandle(), Qt::LeftButton, {},
                               readout->mapTo(&editor.window(), readout->rect().center()));
            QTest::keyClicks(QApplication::focusWidget(), typed);
            editor.press(Qt::Key_Return);
            QCOMPARE(editor.playback().time(), time);
            QTRY_VERIFY(editor.find<QWidget>("typedTime") == nullptr);
        }
        QVERIFY(!editor.find<QDockWidget>("timelineDock")->isFloating());
    }

    void aChaseMayHaveNoStepAndOneCueMakesAFan()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.state().selection.selectCues({editor.show().cues[2].id()});
        editor.answerText("0");
        editor.choose("chase");
        QList<Cue> cues = cuesIn(editor.show(), editor.state().selection.cues());
        QVERIFY(cues.size() == 3 && std::ranges::count(cues, 7.5, &Cue::time) == 3);

        const Shot leaning = *editor.show().cues[3].shot();
        editor.state().selection.selectCues({leaning.id});
        editor.answerWith([](QWidget& dialog) {
            auto* box = dialog.findChild<QWidget*>("degrees")->findChild<QAbstractSpinBox*>();
            box->selectAll();
            QTest::keyClicks(box, "40\r");
        });
        editor.choose("fan");
        cues = cuesIn(editor.show(), editor.state().selection.cues());
        QCOMPARE(std::ranges::count(shotsIn(cues), leaning.position, &Shot::position), 5);
        QVERIFY(cues.first().shot()->angle == -30 && cues[2].shot()->angle == -10 &&
                cues.last().shot()->angle == 10);
    }

    void aClickInTheSkySnapsToTheBeat()
    {
        EditorDriver editor;
        Show show = emptyShow();
        show.music.songs = {
            {.file = editor.file("song.wav"), .length = 20, .rhythm = {pulse(0.25, 120, 20)}}};
        editor.state().document.reset(show);
        for (const double time : {5.25, 5.4}) {
            editor.playback().seek(5.4);
            QTest::mouseClick(&editor.canvas(), Qt::LeftButton, {},
                              editor.canvas().camera().project({time * 400 - 2100, 150, 0}).toPoint());
            QCOMPARE(editor.show().cues.toList().last().time(), time);
            editor.choose("snap");
        }
    }

    void theCanvasZoomsPansAndAims()
    {
        EditorDriver editor(fixture("first.kshow"));
        Canvas& canvas = editor.canvas();
        QTRY_COMPARE(canvas.picture().size(), canvas.size() * canvas.devicePixelRatioF());
        const QPoint anchor(200, 100);
        const Camera before = canvas.camera();
        turnWheel(&canvas, anchor, 1);
        QVERIFY(canvas.camera().scale > before.scale);
        KAMURO_NEAR((canvas.camera().placeAt(anchor) - before.placeAt(anchor)).length(), 0.0, 1e-6);
        drag(&canvas, anchor, anchor + QPoint(40, 30), Qt::ShiftModifier);
        KAMURO_NEAR((canvas.camera().placeAt(anchor + QPoint(40, 30)) - before.placeAt(anchor)).length(), 0.0,
                    1e-6);
        editor.window().resize(1200, 700);
        editor.click("resetView");
        QVERIFY(!editor.window().isWindowModified());

        editor.scrubTo(8.5);
        const auto burst = [&] {
            return canvas.camera()
                .project(handleOf(*std::next(editor.state().document.schedule().cues().begin(), 2)))
                .toPoint();
        };
        const QPoint wanted = burst() + QPoint(50, 20);
        drag(&canvas, burst(), wanted);
        QVERIFY((burst() - wanted).manhattanLength() <= 2);
        QCOMPARE(editor.state().document.history().count(), 1);
    }

    void cuesOfTwoColoursAreShownAsMixed()
    {
        EditorDriver editor;
        editor.state().document.reset(*showFrom(
            R"("cues": [{"time": 5, "preset": "Gold Willow"}, {"time": 6, "preset": "Red Peony", "color": "blue"}])"));
        editor.state().selection.selectAll();
        const auto buttons = editor.find<ColorEditor>("color")->findChildren<QAbstractButton*>();
        QVERIFY(std::ranges::none_of(buttons, &QAbstractButton::isChecked));
        QCOMPARE(buttons.last()->text(), "mixed");
    }
};

const bool editingTestAdded = addSuite<EditingTest>();

} // namespace kamuro::test

#include "editing_test.moc"
