#include "core/document/cue_commands.h"
#include "core/store/kamuro_file.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "widgets/timeline/cue_bars.h"
#include "widgets/timeline/cue_list_view.h"

#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>

namespace kamuro::test {

class ChoreographyTest : public QObject {
    Q_OBJECT

    static void addMusic(EditorDriver& editor)
    {
        writeClicks(editor.file("song.wav"), pulse(0.25, 120, 30), 30);
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.answerFile("song.wav");
        editor.click("chooseMusic");
        QTRY_VERIFY_WITH_TIMEOUT(editor.show().music.isSet(), 30'000);
    }

    static QPoint pointAt(EditorDriver& editor, double time, int y)
    {
        return {qRound(editor.timeline().places().xOf(time)), y};
    }
    static int trackY(EditorDriver& editor, int track)
    {
        return editor.timeline().places().rectOf(track).center().y();
    }
    static bool isOnBeat(EditorDriver& editor, double time)
    {
        return editor.show().music.nearestBeat(time) == time;
    }

private slots:
    void aShowIsBuiltToMusicAndUndoneToNothing()
    {
        EditorDriver editor;
        addMusic(editor);
        QWidget* tracks = editor.timeline().viewport();
        editor.pickPreset("Red Peony");
        QTest::mouseDClick(tracks, Qt::LeftButton, {}, pointAt(editor, 5.3, trackY(editor, 0)));
        editor.timeline().setFocus();
        KAMURO_NEAR(editor.show().cues[0].time(), 5.25, 0.015);
        drag(tracks, editor.pointOfCue(0), pointAt(editor, 4.2, trackY(editor, 1)));
        KAMURO_NEAR(editor.show().cues[0].time(), 4.25, 0.015);
        QVERIFY(isOnBeat(editor, editor.show().cues[0].time()));

        editor.press(Qt::SHIFT | Qt::Key_M);
        QCOMPARE(editor.show().placeOf(editor.show().cues[1].shot()->position).x, 90.0);
        editor.answerWith([](QWidget& dialog) { QTest::keyClick(dialog.focusWidget(), Qt::Key_Return); });
        editor.press(Qt::SHIFT | Qt::Key_F);
        QCOMPARE(editor.show().cues[1].shot()->angle, 30.0);
        editor.answer("Repeat");
        editor.press(Qt::SHIFT | Qt::Key_R);
        QCOMPARE(editor.show().cues.size(), 8);
        KAMURO_NEAR(editor.show().cues[7].time(), 10.25, 0.015);

        editor.scrubTo(15.1);
        editor.press(Qt::Key_3);
        QCOMPARE(editor.show().preset(editor.show().cues[8].preset())->name, "Gold Willow");
        editor.answer("Sequence");
        editor.press(Qt::SHIFT | Qt::Key_C);
        QCOMPARE(editor.state().selection.cues().size(), 5);
        editor.press(Qt::SHIFT | Qt::Key_B);
        QVERIFY(isOnBeat(editor, editor.show().cues[12].time()));
        drag(tracks, pointAt(editor, 3, 8), pointAt(editor, 20, 8), Qt::ShiftModifier);
        QCOMPARE(editor.state().selection.cues().size(), 13);
        editor.press(Qt::SHIFT | Qt::Key_E);
        QVERIFY(editor.show().cues[7].time() != 10.25 && !isOnBeat(editor, editor.show().cues[7].time()));

        editor.press(Qt::Key_M);
        drag(tracks, pointAt(editor, 30, 26), pointAt(editor, 24.25, 26));
        KAMURO_NEAR(editor.show().settings.end, 24.25, 0.015);
        const Show built = editor.show();
        editor.answer("Compose");
        editor.click("compose");
        QVERIFY(editor.show().cues != built.cues);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.show() == built);

        const QByteArray text = showText(built);
        QCOMPARE(showText(*parseKamuroText(text)->show()), text);
        for (int step = 0; step < 12; ++step)
            editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(showText(editor.show()), showText(emptyShow()));
        QVERIFY(!editor.window().isWindowModified());
    }

    void keysShuttleStepAndJump()
    {
        EditorDriver editor(fixture("first.kshow"));
        const Playback& playback = editor.playback();
        editor.press(Qt::ALT | Qt::Key_Right);
        const double first = editor.state().document.schedule().first().time;
        QCOMPARE(playback.time(), first);
        editor.press(Qt::Key_Period);
        KAMURO_NEAR(playback.time(), first + 1.0 / 30, 1e-9);
        editor.press(Qt::Key_L);
        editor.press(Qt::Key_L);
        QCOMPARE(playback.rate(), 2.0);
        editor.press(Qt::Key_J);
        QTRY_VERIFY(playback.time() < first);
        QTRY_VERIFY(editor.find<QLabel>("notice") != nullptr);
        KAMURO_SAYS(editor.find<QLabel>("notice")->text(), "No sound device");
        editor.press(Qt::Key_K);
        QVERIFY(!playback.playing() && playback.rate() == 1);
    }

    void theCueListSharesTheSelectionAndEdits()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.click("showCueList");
        auto* list = editor.find<CueListView>("cueList");
        QTest::mouseClick(editor.timeline().viewport(), Qt::LeftButton, {}, editor.pointOfCue(3));
        QTRY_COMPARE(list->selectionModel()->selectedRows().size(), 1);
        QHeaderView* header = list->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(CueTable::Angle) + 20, 8});
        QCOMPARE(list->selectionModel()->selectedRows().first().row(), 0);

        const QPoint cell = list->visualRect(list->model()->index(0, CueTable::Time)).center();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, cell);
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, cell);
        QTest::keyClicks(list->findChild<QLineEdit*>(), "1:02,5\r");
        QTRY_COMPARE(editor.show().cues[3].time(), 62.5);
        QVERIFY(!list->model()->setData(list->model()->index(0, CueTable::Angle), "195"));
        KAMURO_SAYS(editor.find<QLabel>("notice")->text(), "outside the limits");
    }

    void thirtyTwoPositionsFitAndOverlapsStayVisible()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        const QPoint mark = editor.canvas().camera().project({90, 0, 0}).toPoint();
        drag(&editor.canvas(), mark, editor.canvas().camera().project({-120, 0, 0}).toPoint());
        QCOMPARE(editor.timeline().places().tracks[1].name, "Right");
        editor.openPanel("Positions");
        editor.typeInto("positions", "32");
        editor.click("showWorkspace");
        const TimelineLayout& places = editor.timeline().places();
        QCOMPARE(places.trackOf.size(), 32);
        QVERIFY(places.tracksTop() + places.tracksHeight() <= places.size.height());
        QTest::mouseClick(editor.timeline().viewport(), Qt::LeftButton, {}, {30, trackY(editor, 0)});
        QCOMPARE(places.tracks.size(), 12);

        for (const double time : {5.0, 5.0, 5.0, 5.05, 6.0})
            placeCue(editor.state().selection, *editor.state().presetEditor.preset(),
                     places.tracks[1].middle(), time);
        const std::vector<CueBar> bars = cueBarsOf(editor.state().document.schedule(), places);
        QCOMPARE(bars.size(), 5U);
        for (const CueBar& bar : bars)
            QVERIFY(barAt(bars, bar.burst())->scheduled == bar.scheduled);
    }

    void movedMusicKeepsItsBeatsAndIsLocated()
    {
        EditorDriver editor;
        addMusic(editor);
        const Rhythm rhythm = editor.show().music.songs[0].rhythm;
        editor.answerFile("party.kshow");
        editor.press(Qt::CTRL | Qt::Key_S);
        KAMURO_SAYS(readBytes(editor.file("party.kshow")), R"("file": "song.wav")");
        QVERIFY(QFile::rename(editor.file("song.wav"), editor.file("moved.wav")));
        editor.answerFile("party.kshow");
        editor.press(Qt::CTRL | Qt::Key_O);
        QTRY_VERIFY(editor.find<QAbstractButton>("locateMusic") != nullptr);
        KAMURO_SAYS(editor.find<QLabel>("musicState")->text(), "no such file");
        editor.answerFile("moved.wav");
        editor.click("locateMusic");
        QTRY_VERIFY(editor.state().soundtrack.recordings().size() == 1);
        QVERIFY(editor.show().music.songs[0].rhythm == rhythm &&
                editor.find<QLabel>("musicState") == nullptr);
    }

    void aSectionIsChangedInPropertiesAndTakenAgain()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        writeClicks(editor.file("song.wav"), pulse(0.5, 120, 50), 50);
        editor.answerFile("song.wav");
        editor.window().findChild<QAction*>("chooseMusic")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(editor.window().findChild<QAction*>("compose")->isEnabled(), 30'000);
        const qsizetype hits = editor.show().music.songs[0].rhythm.hits.size();
        editor.playback().seek(20.25);
        editor.timeline().setFocus();
        editor.press(Qt::Key_H);
        QCOMPARE(editor.show().music.songs[0].rhythm.hits.size(), hits + 1);
        editor.answerWith([](QWidget& dialog) { qobject_cast<QDialog*>(&dialog)->accept(); });
        editor.choose("compose");

        const Marker marker = editor.show().markers.at(1);
        const auto cuesOfSection = [&] {
            const Schedule& schedule = editor.state().document.schedule();
            const Range seconds = sectionOf(marker, editor.show().markers);
            return std::distance(schedule.from(seconds.min), schedule.from(seconds.max));
        };
        editor.state().selection.selectMarker(marker.id);
        // Takes are random, and those of neighbouring intensities may have the same number of cues.
        editor.typeInto("intensity", "100");
        editor.click("anotherTake");
        const auto fullest = cuesOfSection();
        editor.typeInto("intensity", "0");
        editor.click("anotherTake");
        QCOMPARE(editor.state().selection.marker()->intensity, 0);
        QCOMPARE_LT(cuesOfSection(), fullest);
    }
};

const bool choreographyTestAdded = addSuite<ChoreographyTest>();

} // namespace kamuro::test

#include "choreography_test.moc"
