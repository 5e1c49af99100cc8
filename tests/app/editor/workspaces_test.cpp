#include "core/document/cue_commands.h"
#include "core/site/camera_edits.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "widgets/browsers/preset_grid.h"
#include "widgets/canvas/guides.h"
#include "widgets/fields/field_editor.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

namespace kamuro::test {

class WorkspacesTest : public QObject {
    Q_OBJECT

    static bool isIn(EditorDriver& editor, const char* workspace)
    {
        return editor.find<QAbstractButton>(workspace)->isChecked();
    }

private slots:
    void aDoubleClickLeadsToDesignAndOneClickBack()
    {
        EditorDriver editor(fixture("first.kshow"));
        QVERIFY(isIn(editor, "showWorkspace") && editor.find<QWidget>("presetName") == nullptr);
        const QPoint cue = editor.pointOfCue(2);
        QTest::mouseClick(editor.timeline().viewport(), Qt::LeftButton, {}, cue);
        QTest::mouseDClick(editor.timeline().viewport(), Qt::LeftButton, {}, cue);
        QVERIFY(isIn(editor, "designWorkspace") && editor.find<QWidget>("timeline") == nullptr);
        QCOMPARE(editor.find<QLineEdit>("presetName")->text(),
                 editor.show().preset(editor.show().cues[2].preset())->name);
        editor.click("showWorkspace");
        editor.click("designPreset");
        QVERIFY(isIn(editor, "designWorkspace"));
        editor.press(Qt::CTRL | Qt::Key_4);
        QVERIFY(editor.find<QWidget>("plan"));
        editor.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(isIn(editor, "showWorkspace"));
    }

    void noCueChangesOutOfSight()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.press(Qt::CTRL | Qt::Key_A);
        editor.design();
        editor.canvas().setFocus();
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.show().cues.isEmpty() && isIn(editor, "showWorkspace"));
    }

    void eachWorkspaceRemembersItsLayout()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.find<QDockWidget>("presetsDock")->close();
        editor.click("showWorkspace");
        QVERIFY(editor.find<QDockWidget>("presetsDock"));
        editor.window().close();

        Editor again(editor.file("own"));
        again.window().appear();
        const auto* presets = again.window().findChild<QDockWidget*>("presetsDock");
        QVERIFY(presets->isVisible());
        again.window().findChild<QAbstractButton*>("designWorkspace")->click();
        QVERIFY(!presets->isVisible() && again.window().findChild<QDockWidget*>("shapeDock")->isVisible());
    }

    void propertiesFollowTheSelection()
    {
        EditorDriver editor(fixture("first.kshow"));
        writeClicks(editor.file("song.wav"), pulse(0.5, 120, 16), 16);
        Show show = withCameraKeys(editor.show(), {CameraKey{{}, CameraKeyId::fresh(), 3}});
        show.music.songs = {{.file = editor.file("song.wav"), .length = 16}};
        editor.state().document.reset(show);
        const auto offered = [&] {
            QStringList keys;
            for (const char* key : {"title", "angle", "start", "fov", "group"}) {
                if (editor.find<FieldEditor>(key) != nullptr)
                    keys.append(key);
            }
            return keys.join(u' ');
        };
        const auto clickAt = [&](QPoint point) {
            QTest::mouseClick(editor.timeline().viewport(), Qt::LeftButton, {}, point);
        };
        QCOMPARE(offered(), "title");
        const TimelineLayout& places = editor.timeline().places();
        clickAt(editor.pointOfCue(0));
        QCOMPARE(offered(), "angle");
        clickAt({qRound(places.xOf(8)), TimelineLayout::rulerHeight + 8});
        QCOMPARE(offered(), "start");
        clickAt(editor.pointOfCue(0));
        QCOMPARE(editor.find<FieldEditor>("time")->findChild<QAbstractSpinBox*>()->text(), "0:05.00");
        clickAt({qRound(places.xOf(3)), places.cameraTop() + 8});
        QCOMPARE(offered(), "fov");
        clickAt({30, places.rectOf(0).center().y()});
        QCOMPARE(offered(), "group");
        clickAt({qRound(places.xOf(0.2)), places.rectOf(0).center().y()});
        QCOMPARE(offered(), "title");
    }

    void aFieldThatNeedsAnotherSaysWhich()
    {
        EditorDriver editor;
        editor.click("startShell");
        QCOMPARE(editor.find<QLabel>("spin")->text(), "Set a hold first");
        editor.typeInto("hold", "2");
        QVERIFY(editor.find<QLabel>("spin") == nullptr && editor.find<FieldEditor>("spin"));
    }

    void eachFirstStepLandsInItsWorkspaceWithAHint()
    {
        for (const auto& [step, workspace, hint] :
             {std::tuple{"startShell", "designWorkspace", "Pick a shape"},
              {"startName", "designWorkspace", "Type the name"},
              {"startSong", "showWorkspace", "Compose"},
              {"startExample", "showWorkspace", "Double-click"}}) {
            EditorDriver editor;
            QVERIFY(editor.playback().playing());
            if (step == QLatin1String("startSong")) {
                writeClicks(editor.file("song.wav"), pulse(0.5, 120, 16), 16);
                editor.answerFile("song.wav");
            }
            if (QMenu* menu = editor.find<QToolButton>(step)->menu()) {
                menu->popup({});
                QTest::mouseClick(menu, Qt::LeftButton, {},
                                  menu->actionGeometry(menu->actions().at(1)).center());
            } else {
                editor.click(step);
            }
            QVERIFY2(isIn(editor, workspace) && editor.find<QWidget>("firstSteps") == nullptr, step);
            QVERIFY2(editor.find<QLabel>("hint"), step);
            KAMURO_SAYS(editor.find<QLabel>("hint")->text(), hint);
            QCOMPARE(editor.show().cues.isEmpty(), step != QLatin1String("startExample"));
        }
    }

    void aNameIsInTheShowAfterThreeActions()
    {
        EditorDriver editor;
        editor.click("startName");
        QTest::keyClicks(editor.window().focusWidget(), "Ada");
        editor.click("addToShow");
        QCOMPARE(std::get<form::Text>(editor.state().document.schedule().first().preset->layers[0].shape.form)
                     .text,
                 "Ada");
        QVERIFY(isIn(editor, "showWorkspace") && editor.find<QLabel>("hint") == nullptr);
        const ScheduledCue& added = editor.state().document.schedule().first();
        QVERIFY(editor.playback().time() > added.time + *added.preset->layers[0].bloom);
    }

    void typingGoesOnWhileTheWorkspaceChanges()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.find<QLineEdit>("description")->setFocus();
        for (const char letter : QByteArray("gold willow"))
            QTest::keyClick(editor.window().focusWidget(), letter);
        QVERIFY(isIn(editor, "designWorkspace"));
        QCOMPARE(editor.find<QLineEdit>("description")->text(), "gold willow");
    }

    void selectAllActsOnThePresetsWhileTheyHaveTheFocus()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        auto* grid = editor.find<PresetGrid>("presetGrid");
        grid->setFocus();
        QTest::keyClick(grid, Qt::Key_A, Qt::ControlModifier);
        QVERIFY(isIn(editor, "designWorkspace"));
        QCOMPARE(grid->selectedPresets().size(), grid->presets().size());
    }

    void theSearchFindsSettingsAndPresetsByOtherNames()
    {
        EditorDriver editor(fixture("first.kshow"));
        const auto search = [&](const QString& words) {
            editor.answerText(words);
            editor.press(Qt::CTRL | Qt::Key_K);
        };
        search("write on");
        QVERIFY(editor.find<FieldEditor>("write")->isAncestorOf(editor.window().focusWidget()));
        search("prefire");
        QVERIFY(!editor.find<FieldEditor>("lift.time")->visibleRegion().isEmpty());
        search("flitter");
        QVERIFY(editor.find<QWidget>("sparks.glitter") ||
                editor.state().presetEditor.preset()->name.contains("Glitter"));
        search("senrin");
        QCOMPARE(editor.state().presetEditor.preset()->name, "Thousand Flowers");
        search("wind");
        QVERIFY(isIn(editor, "siteWorkspace") && editor.find<FieldEditor>("wind"));
    }

    void aBoxInTheSkySelectsItsBursts()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        for (const double x : {-150.0, 0.0, 150.0})
            placeCueAt(editor.state().selection, *builtIn("Red Peony"), {x, 150, 0}, 5);
        editor.scrubTo(5.5);
        const Camera camera = editor.canvas().camera();
        drag(&editor.canvas(), camera.project({-200, 200, 0}).toPoint(),
             camera.project({50, 100, 0}).toPoint());
        QCOMPARE(editor.show().cues.size(), 3);
        QVERIFY(editor.state().selection.cues() ==
                (CueSet{editor.show().cues[0].id(), editor.show().cues[1].id()}));
    }

    void theWaveformIsDraggedLarger()
    {
        EditorDriver editor(fixture("first.kshow"));
        writeClicks(editor.file("song.wav"), pulse(0.5, 120, 16), 16);
        Show show = editor.show();
        show.music.songs = {{.file = editor.file("song.wav"), .length = 16}};
        editor.state().document.reset(show);
        const TimelineLayout& places = editor.timeline().places();
        const int before = places.musicHeight;
        const QPoint edge(300, places.cameraTop());
        drag(editor.timeline().viewport(), edge, edge + QPoint(0, 40));
        QCOMPARE(places.musicHeight, before + 40);
        QVERIFY(!editor.window().isWindowModified());
    }
};

const bool workspacesTestAdded = addSuite<WorkspacesTest>();

} // namespace kamuro::test

#include "workspaces_test.moc"
