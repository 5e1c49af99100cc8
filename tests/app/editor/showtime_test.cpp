#include "core/base/limits.h"
#include "core/cues/cue_edits.h"
#include "core/format/built_in.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "widgets/canvas/guides.h"
#include "widgets/presenter/presenter_console.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QPushButton>

namespace kamuro::test {

class ShowtimeTest : public QObject {
    Q_OBJECT

    static void choose(QWidget& dialog, const char* field, int steps)
    {
        for (int step = 0; step < steps; ++step)
            QTest::keyClick(dialog.findChild<QWidget*>(field)->findChild<QComboBox*>(), Qt::Key_Down);
    }

    static double seenLight(Presenter& shown) { return totalLight(shown.grab().toImage()); }

private slots:
    void anEndlessShowFillsTheWaitUntilTheShowStarts()
    {
        const ShowRef show = showFrom(R"("end": 20, "cues": [{"time": 5, "preset": "Red Peony"}])");
        Performance performance({show},
                                {.start = PresenterOptions::Start::ByClock,
                                 .clock = QTime::currentTime().addSecs(25),
                                 .fillsWait = true},
                                {});
        performance.begin();
        QVERIFY(performance.playback().playing() && performance.brightness() == 1);
        KAMURO_NEAR(performance.playback().timeNow(), -25, 1);
        QVERIFY(performance.show()->cues.size() > 3 && performance.liveCues().isEmpty());
        QVERIFY(std::ranges::max(performance.show()->cues.toList(), {}, &Cue::time).time() <= -6);
        performance.toggle();
        QVERIFY(performance.playback().playing() && performance.show()->cues == show->cues);
        QCOMPARE(performance.playback().time(), 0.0);
    }

    void anOverlayIsClearAndLetsClicksThroughUntilItsButtonEndsIt()
    {
        Presenter shown({showFrom(R"("title": "A")")}, {.endless = true, .overlay = true});
        shown.start(QApplication::primaryScreen());
        QVERIFY(shown.windowFlags().testFlags(Qt::WindowTransparentForInput | Qt::WindowStaysOnTopHint));
        QTRY_VERIFY_WITH_TIMEOUT(!shown.picture().isNull() && seenLight(shown) > 0, 20'000);
        QCOMPARE(shown.grab().toImage().pixelColor(0, 0).alpha(), 0);
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* button = window->findChild<QPushButton*>("endOverlay"))
                QTest::mouseClick(button, Qt::LeftButton);
        }
        QVERIFY(!shown.isVisible() && !shown.performance().playback().playing());
    }

    void itWaitsOnBlackAndObeysTheKeys()
    {
        Presenter shown({showFrom(R"("end": 20, "cues": [{"time": 5, "preset": "Red Peony"}])")},
                        {.start = PresenterOptions::Start::OnSpace});
        const PresenterConsole console(shown, nullptr, nullptr);
        const Playback& playback = shown.performance().playback();
        shown.start(QApplication::primaryScreen());
        QTRY_VERIFY(!shown.picture().isNull());
        QCOMPARE(seenLight(shown), 0.0);
        KAMURO_SAYS(console.findChild<QLabel*>("consoleNext")->text(), "0:05.00   Red Peony");
        QTest::keyClick(&shown, Qt::Key_Space);
        QVERIFY(playback.playing() && seenLight(shown) > 0 && shown.cursor().shape() == Qt::BlankCursor);
        QTest::keyClick(&shown, Qt::Key_Space);
        const double paused = playback.time();
        QTest::keyClick(&shown, Qt::Key_Right);
        QCOMPARE(playback.time(), paused + 5);
        QTest::keyClick(&shown, Qt::Key_B);
        QTRY_COMPARE(seenLight(shown), 0.0);
        QTest::keyClick(&shown, Qt::Key_B);
        QTRY_COMPARE(shown.performance().brightness(), 1.0);
        shown.performance().seek(19.8);
        QTest::keyClick(&shown, Qt::Key_Space);
        QTRY_COMPARE(shown.performance().state(), Performance::State::Over);
        QVERIFY(shown.isVisible() && seenLight(shown) == 0);
    }

    void theClockPutsTheMomentOnItsTime()
    {
        // One show has time to start from its beginning, and the other must join in.
        for (const double moment : {0.5, 40.0}) {
            const QDateTime due = QDateTime::currentDateTime().addMSecs(1200);
            Performance performance(
                {showFrom(R"("end": 60)")},
                {.start = PresenterOptions::Start::ByClock, .clock = due.time(), .moment = moment}, {});
            performance.begin();
            QCOMPARE(performance.state(),
                     moment < 1 ? Performance::State::Waiting : Performance::State::Running);
            QTRY_VERIFY(performance.playback().time() > moment);
            KAMURO_NEAR(performance.playback().timeNow() - moment,
                        static_cast<double>(due.msecsTo(QDateTime::currentDateTime())) / 1000, 0.05);
        }
        const QDateTime midnight({2027, 1, 1}, {0, 0});
        QCOMPARE(dueTimeOf({}, 60, midnight.addSecs(-120)), midnight);
        QCOMPARE(dueTimeOf({.moment = 40}, 60, midnight.addSecs(19)), midnight);
        QCOMPARE(dueTimeOf({.moment = 40}, 60, midnight.addSecs(21)), midnight.addDays(1));
        QCOMPARE(dueTimeOf({.clock = {23, 59, 50}}, 60, midnight), midnight.addSecs(-10));
    }

    void aLateStartJoinsInAndALongWaitIsAnnounced()
    {
        const auto startingIn = [](int seconds) {
            auto shown =
                std::make_unique<Presenter>(SoundSetup{showFrom(R"("end": 60)")},
                                            PresenterOptions{.start = PresenterOptions::Start::ByClock,
                                                             .clock = QTime::currentTime().addSecs(seconds)});
            shown->start(QApplication::primaryScreen());
            return shown;
        };
        const auto late = startingIn(-3);
        QVERIFY(late->performance().playback().playing() && late->performance().playback().timeNow() >= 3);
        const auto missed = startingIn(-90);
        KAMURO_SAYS(missed->performance().waitText(), "The show starts");
        QVERIFY(missed->performance().brightness() == 0 && seenLight(*missed) > 0);
    }

    void theDeckIsRearrangedAndFiresWhereItSays()
    {
        EditorDriver editor(fixture("first.kshow"));
        const Deck before = editor.state().deck();
        editor.answerWith([](QWidget& dialog) {
            const auto* deck = dialog.findChild<QWidget*>("deck");
            const bool isShownAtFirst =
                deck->isVisible() || dialog.findChild<QWidget*>("device")->isVisible();
            QTest::keyClick(dialog.findChild<QWidget*>("live")->findChild<QComboBox*>(), Qt::Key_End);
            QCoreApplication::processEvents();
            auto* first = deck->findChild<QWidget*>("key1");
            drag(first, first->rect().center(),
                 first->mapFromParent(deck->findChild<QWidget*>("key3")->geometry().center()));
            dialog.close();
            QVERIFY(!isShownAtFirst);
        });
        editor.click("present");
        Deck deck = editor.state().deck();
        QVERIFY(deck[0].preset == before[2].preset && deck[2].preset == before[0].preset);
        deck[2].side = Side::FarRight;
        editor.state().favourites.setDeck(deck);
        editor.state().favourites.toggle(*builtIn("Rays"));
        deck = Favourites().deck(builtInPresets());
        QCOMPARE(deck[0].preset->name, "Rays");

        Performance performance({std::make_shared<const Show>(emptyShow())},
                                {.live = PresenterOptions::Live::EmptySky}, deck);
        performance.begin();
        for (int shot = 0; shot < 3; ++shot)
            performance.fireKey(2);
        QCOMPARE(performance.schedule().cues().size(), 3U);
        for (const ScheduledCue& fired : performance.schedule().cues())
            QVERIFY(handleOf(fired).x > performance.show()->settings.framing.width / 4);
    }

    void aLivePerformanceIsKeptAsCues()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.presentLive();
        Presenter* shown = openPresenter();
        QTest::keyClick(shown, Qt::Key_2);
        const Vec3 target{-120, 180, 0};
        QTest::mouseClick(shown, Qt::LeftButton, {}, shown->camera().project(target).toPoint());
        QTest::mousePress(shown->windowHandle(), Qt::RightButton, {},
                          shown->camera().project(target).toPoint());
        QTest::qWait(200);
        QTest::mouseMove(shown->windowHandle(), shown->camera().project({100, 90, 0}).toPoint());
        QTest::qWait(200);
        QTest::mouseRelease(shown->windowHandle(), Qt::RightButton, {},
                            shown->camera().project({100, 90, 0}).toPoint());
        editor.answer("Keep");
        QTest::keyClick(shown, Qt::Key_Escape);
        QTRY_COMPARE(editor.show().cues.size(), 3);
        const Show& show = editor.show();
        QCOMPARE(show.preset(show.cues[1].preset())->name, "Gold Chrysanthemum");
        KAMURO_NEAR(*show.cues[1].shot()->height, 180.0, 2);
        const Layer& rays = show.preset(show.cues[2].preset())->layers.front();
        KAMURO_NEAR(
            (rays.motion.recordedPath.first().points.back() - rays.motion.recordedPath.first().points.front())
                    .x *
                *rays.diameter,
            220.0, 3);
    }

    void liveCuesGoToTheShowThatWasPresented()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.presentLive();
        QTest::keyClick(openPresenter(), Qt::Key_2);
        editor.choose("new");
        QVERIFY(editor.show().cues.isEmpty());
        editor.answer("Keep");
        QTest::keyClick(openPresenter(), Qt::Key_Escape);
        QTRY_COMPARE(editor.show().cues.size(), 7);
        QCOMPARE(editor.state().document.path(), fixture("first.kshow"));
    }

    void liveShotsAreInADraftUntilTheyAreKeptOrDiscarded()
    {
        EditorDriver editor(fixture("first.kshow"));
        const QDir recoveryFiles(editor.file("own/recovery"));
        editor.presentLive();
        QTest::keyClick(openPresenter(), Qt::Key_2);
        const auto written = [&] {
            return recoveryFiles.entryList(QDir::Files).filter(QRegularExpression(R"(draft$)"));
        };
        QTRY_COMPARE(written().size(), 1);
        const auto crashed = RecoveryFile(recoveryFiles.filePath(written().first())).read();
        QVERIFY(crashed && crashed->show.cues.size() == 7 && crashed->origin.path == fixture("first.kshow"));
        editor.answer("Discard");
        QTest::keyClick(openPresenter(), Qt::Key_Escape);
        QTRY_COMPARE(written(), QStringList());
    }

    void liveShotsThatTheShowCannotTakeStayInADraft()
    {
        EditorDriver editor;
        Show full{.presets = {builtIn("Saturn")}};
        while (full.cues.size() < limits::cues)
            full.cues.put(Shot{.preset = full.presets[0]->id,
                               .time = 60 + 0.1 * static_cast<double>(full.cues.size())});
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.presentLive();
        QTest::keyClick(openPresenter(), Qt::Key_2);
        QVERIFY(editor.state().document.apply("Fill", full));
        editor.answer("Keep");
        editor.answer("OK");
        QTest::keyClick(openPresenter(), Qt::Key_Escape);
        QTRY_VERIFY(editor.lastMessage().contains(u"cannot take"));
        const auto left = RecoveryFile::abandonedIn(editor.file("own/recovery"));
        QVERIFY(left.size() == 1 && left.first()->read()->show.cues.size() == 1);
    }

    void anOverloadIsSaidBeforeTheShow()
    {
        EditorDriver editor;
        Show show = *showFrom(R"("presets": [{"name": "Big", "layers": [{"stars": 20000}]}])");
        for (int count = 0; count < 30; ++count)
            show.cues.put(Shot{.preset = show.presets[0]->id, .time = 100});
        editor.playback().setPlaying(false);
        editor.state().document.reset(show);
        editor.answer("Cancel");
        editor.press(Qt::Key_F5);
        KAMURO_SAYS(editor.lastMessage(), "overloaded between 1:40");
        QVERIFY(openPresenter() == nullptr);
    }

    void sceneAspectAndCameraAreEditsOfTheShow()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.openPanel("Scene");
        editor.click("city");
        choose(editor.window(), "aspect", 5);
        const Camera camera = editor.canvas().camera();
        QVERIFY(editor.show().settings.scene.type == SceneType::City &&
                camera.outline.width() < camera.outline.height());
        QVERIFY(camera.outline.contains(camera.project({editor.show().positions.last().x + 90, 300, 0})));
        editor.openPanel("Camera");
        editor.typeInto("camera.orbit", "20");
        QCOMPARE(editor.show().settings.camera.fixed.orbit, 20.0);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.show().settings.camera == CameraSettings());
    }

    void aPhotographIsSeenAtOnceAndSavedAtItsSize()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.playback().setPlaying(false);
        editor.playback().seek(6.5);
        QImage seen;
        editor.answerWith([&](QWidget& dialog) {
            const auto* preview = dialog.findChild<SkyView*>("photograph");
            QTRY_VERIFY_WITH_TIMEOUT(preview->pictureTime() == 6.5 && !preview->isDrawing(), 30'000);
            QTest::keyClick(dialog.findChild<QWidget*>("size")->findChild<QComboBox*>(), Qt::Key_Home);
            QTRY_VERIFY_WITH_TIMEOUT(!preview->isDrawing(), 30'000);
            QCoreApplication::processEvents();
            seen = preview->picture();
            QVERIFY(dialog.height() < 700);
            QTimer::singleShot(0, qobject_cast<QDialog*>(&dialog), &QDialog::accept);
        });
        editor.answerFile("long");
        editor.click("photograph");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QLabel>("exportState")->text().startsWith(u"Exported"), 60'000);
        const QImage saved(editor.file("long.png"));
        QCOMPARE(saved.size(), QSize(640, 360));
        KAMURO_NEAR(largestDifference(saved, seen), 0, 1);
        const QImage moment = Renderer().render(
            RenderSetup::of(std::make_shared<const Show>(editor.show()), saved.size()), 6.5);
        QVERIFY(largestDifference(saved, moment) > 100);
    }

    void aPhotographIsOfWhatTheCanvasShows()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.playback().setPlaying(false);
        editor.playback().seek(6.5);
        const auto check = [&](const char* view, double moment, bool isSquare) {
            editor.click(view);
            editor.answerWith([&](QWidget& dialog) {
                const auto* preview = dialog.findChild<SkyView*>("photograph");
                QTRY_VERIFY_WITH_TIMEOUT(preview->pictureTime() == moment && !preview->isDrawing(), 30'000);
                QCOMPARE(preview->width() == preview->height(), isSquare);
                dialog.close();
            });
            editor.click("photograph");
        };
        check("designWorkspace", 3, true);
        check("showWorkspace", 6.5, false);
    }

    void anExportRunsBehindTheEditor()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.state().selection.setRange(Range{4, 6});
        editor.answerWith([](QWidget& dialog) {
            choose(dialog, "subject", 1);
            choose(dialog, "backing", 2);
            KAMURO_SAYS(dialog.findChild<QLabel*>("verdict")->text(), "MP4 cannot");
            choose(dialog, "format", 1);
            QTest::keyClick(dialog.findChild<QWidget*>("size")->findChild<QComboBox*>(), Qt::Key_Home);
            KAMURO_SAYS(dialog.findChild<QLabel*>("verdict")->text(), "640×360, 0:02.0, 60 frame");
            QTimer::singleShot(0, qobject_cast<QDialog*>(&dialog), &QDialog::accept);
        });
        editor.answerFile("range");
        editor.click("exportShow");
        QVERIFY(editor.find<QAbstractButton>("cancelExport") != nullptr);
        editor.press(Qt::Key_M);
        QCOMPARE(editor.show().markers.size(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QLabel>("exportState")->text().startsWith(u"Exported"), 60'000);
        QCOMPARE(
            ffmpeg({"-i", editor.file("range.webm"), "-f", "rawvideo", "-pix_fmt", "gray", "pipe:1"}).size(),
            60 * 640 * 360);
    }
};

const bool showtimeTestAdded = addSuite<ShowtimeTest>();

} // namespace kamuro::test

#include "showtime_test.moc"
