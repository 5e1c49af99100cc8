#include "core/export/exporting.h"
#include "core/store/kamuro_file.h"
#include "tests/support/editor_driver.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "widgets/browsers/preset_grid.h"
#include "widgets/dialogs/export_options.h"
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>
#include <QSettings>

namespace kamuro::test {

class FileSafetyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString writeShow(const QString& name, const QByteArray& keys)
    {
        writeBytes(m_folder.filePath(name), R"({"format": "kamuro-show", )" + keys + '}');
        return m_folder.filePath(name);
    }

    static void answerExport(EditorDriver& editor, Format format)
    {
        editor.answerWith([format](QWidget& dialog) {
            for (const auto& [field, index] : {std::pair{"format", static_cast<int>(format)}, {"size", 0}})
                emit dialog.findChild<QWidget*>(field)->findChild<QComboBox*>()->activated(index);
            QTimer::singleShot(0, qobject_cast<QDialog*>(&dialog), &QDialog::accept);
        });
    }

    static bool hasExported(EditorDriver& editor)
    {
        const QLabel* state = editor.find<QLabel>("exportState");
        return state != nullptr && state->text().startsWith(u"Exported");
    }

private slots:
    void anExportProposesAFreeNameAndSparesTheMusic()
    {
        const QString music = m_folder.filePath("party.mp4");
        writeClicks(music, {0.5}, 2);
        const QByteArray before = readBytes(music);
        EditorDriver editor(writeShow("party.kshow", R"("music": {"file": "party.mp4", "length": 2})"));
        QTRY_VERIFY(editor.state().soundtrack.recordings().size() == 1);
        QSettings().setValue("files/folder", m_folder.path());
        answerExport(editor, Format::Mp4);
        editor.answerWith([&](QWidget& widget) {
            auto& dialog = dynamic_cast<QFileDialog&>(widget);
            QCOMPARE(dialog.selectedFiles(), QStringList{m_folder.filePath("party 2.mp4")});
            dialog.setOption(QFileDialog::DontConfirmOverwrite);
        });
        editor.answerFile(music);
        editor.answer("OK");
        editor.press(Qt::CTRL | Qt::Key_E);
        KAMURO_SAYS(editor.lastMessage(), "which the show is made from");
        QCOMPARE(readBytes(music), before);
    }

    void thePresetInViewIsOfferedAndASelectionExportsInOneJob()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_2);
        QString offered;
        editor.answerWith([&](QWidget& dialog) {
            offered = dialog.findChild<QWidget*>("subject")->findChild<QComboBox*>()->currentText();
            dialog.close();
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(offered, "The current preset");

        auto* grid = editor.window().findChild<PresetGrid*>();
        grid->clearSelection();
        QStringList wanted;
        for (const int row : {0, 1}) {
            const QModelIndex index = grid->model()->index(row, 0);
            grid->selectionModel()->select(index, QItemSelectionModel::Select);
            wanted.append(index.data().toString() + ".png");
        }
        wanted.sort();
        QDir(editor.file(".")).mkdir("out");
        answerExport(editor, Format::Still);
        editor.answerFile("out");
        editor.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY_WITH_TIMEOUT(hasExported(editor), 60'000);
        QCOMPARE(QDir(editor.file("out")).entryList(QDir::Files), wanted);
    }

    void theDialogOffersToReplaceAWholeSequence()
    {
        EditorDriver editor(writeShow("short.kshow", R"("end": 0.1)"));
        for (const char* name : {"f-0000.png", "f-0007.png", "f-notes.png"})
            writeBytes(editor.file(name), "old");
        answerExport(editor, Format::Frames);
        editor.answerFile("f.png");
        editor.answer("Replace all");
        editor.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY_WITH_TIMEOUT(hasExported(editor), 60'000);
        QCOMPARE(QDir(editor.file(".")).entryList({"f-*"}),
                 QStringList({"f-0000.png", "f-0001.png", "f-0002.png", "f-notes.png"}));
    }

    void cancelStopsAnExportWhoseEncoderStalls()
    {
        const QTemporaryDir programs;
        writeScript(programs.filePath("ffmpeg"), "exec sleep 9999");
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", programs.path().toUtf8() + ':' + path);
        EditorDriver editor(fixture("first.kshow"));
        const auto prepared = [&] {
            return QDir(editor.file("."))
                .entryList({".kamuro*", "*.mp4"}, QDir::AllEntries | QDir::Hidden)
                .size();
        };
        answerExport(editor, Format::Mp4);
        editor.answerFile("stalled.mp4");
        editor.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY(prepared() > 0);
        editor.click("cancelExport");
        QTRY_COMPARE(prepared(), 0);
    }

    void collectListsWhatItWillCopy()
    {
        writeClicks(m_folder.filePath("tune.wav"), {0.5}, 2);
        EditorDriver editor(writeShow(
            "lake.kshow",
            R"("music": {"file": "tune.wav", "length": 2}, "scene": {"type": "lake", "photo": "private.jpg"})"));
        editor.answer("Cancel");
        editor.choose("collectShow");
        QVERIFY2(editor.lastMessage().contains(u"tune.wav") && !editor.lastMessage().contains(u"private"),
                 qPrintable(editor.lastMessage()));
    }

    void aSongThatWasReplacedIsMeasuredAgain()
    {
        writeClicks(m_folder.filePath("song.wav"), pulse(0.5, 120, 20), 20);
        EditorDriver editor;
        editor.answerFile(writeShow(
            "song.kshow", R"("music": {"file": "song.wav", "length": 8, "rhythm": {"beats": [1, 2]}})"));
        editor.answer("Find the beats");
        editor.press(Qt::CTRL | Qt::Key_O);
        QTRY_VERIFY_WITH_TIMEOUT(editor.show().music.songs[0].rhythm.beats.size() > 30, 30'000);
        QCOMPARE(editor.state().document.schedule().duration(), 20.0);
    }

    void theCanvasFollowsAPhotoThatIsReplaced()
    {
        const QString path = m_folder.filePath("garden.png");
        QImage photo(64, 36, QImage::Format_RGB32);
        photo.fill(Qt::red);
        photo.save(path);
        EditorDriver editor(
            writeShow("garden.kshow", R"("scene": {"type": "photo", "photo": "garden.png"})"));
        const auto seen = [&] { return lightIn(editor.canvas().picture()); };
        QTRY_VERIFY(seen().red > 10 * seen().green);
        photo.fill(Qt::green);
        photo.save(path);
        QTRY_VERIFY(seen().green > 10 * seen().red);
        QFile::resize(path, QFileInfo(path).size() - 30);
        QTRY_VERIFY(editor.window().findChild<QLabel*>("notice")->text().contains(u"cut short"));
    }

    void aDamagedFileOpensTheEditorWithItsMessage()
    {
        const QString path = m_folder.filePath("cut-short.kshow");
        writeBytes(path, readBytes(fixture("first.kshow")).left(200));
        EditorDriver editor;
        editor.answer("OK");
        editor.start(path);
        KAMURO_SAYS(editor.lastMessage(), "cut short");

        QProcess program;
        program.start(KAMURO_PROGRAM, {path});
        QVERIFY(!program.waitForFinished(1500));
        program.kill();
        program.waitForFinished();
    }

    void aHeavyFileShowsProgressAndCanBeCancelled()
    {
        const QByteArray layer = R"({"shape": {"type": "formula", "to": 150, "r": )" +
                                 ('"' + QByteArray("sin(99t)+").repeated(110)) + "1\"}}";
        const QString path = writeShow("heavy.kshow", R"("presets": [{"name": "P", "layers": [)" +
                                                          (layer + ',').repeated(200).chopped(1) + "]}]");
        EditorDriver editor(fixture("first.kshow"));
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            auto* dialog = editor.window().findChild<QDialog*>("waiting");
            if (dialog != nullptr && dialog->findChild<QProgressBar*>()->value() > 0)
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        watch.start(20);
        editor.answerFile(path);
        editor.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(editor.state().document.path(), fixture("first.kshow"));
    }

    void aSlowFrameShowsProgressAndGivesWay()
    {
        const QByteArray cue = R"({"time": 4, "preset": "P"},)";
        EditorDriver editor(writeShow(
            "slow.kshow",
            R"("trail": 0.5, "presets": [{"name": "P", "layers": [{"stars": 600, "burn": 8, "motion": {"type": "spin", "rate": 8, "radius": 15}}]}], "cues": [)" +
                cue.repeated(800).chopped(1) + ']'));
        editor.playback().seek(8.5);
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QProgressBar>("drawingProgress") != nullptr, 30'000);
        editor.playback().seek(60);
        QTRY_COMPARE_WITH_TIMEOUT(editor.canvas().pictureTime(), 60.0, 30'000);
        QTRY_VERIFY(editor.find<QProgressBar>("drawingProgress") == nullptr);
    }

    void anExportWithoutItsSongIsAskedAbout()
    {
        EditorDriver editor;
        editor.state().document.reset(*showFrom(R"("music": {"file": "/nowhere/gone.wav", "length": 2})"));
        answerExport(editor, Format::Mp4);
        editor.answer("Cancel");
        editor.press(Qt::CTRL | Qt::Key_E);
        KAMURO_SAYS(editor.lastMessage(), "gone.wav");
    }

    void aSongThatIsReplacedWhileTheShowIsOpenIsTheOneExported()
    {
        const QString song = m_folder.filePath("live.wav");
        writeClicks(song, {0.5}, 2);
        EditorDriver editor(writeShow("live.kshow", R"("music": {"file": "live.wav", "length": 2})"));
        QTRY_VERIFY(editor.state().soundtrack.recordings().size() == 1);
        const ExportPlan plan{
            editor.state().soundtrack.soundSetup(), Format::Wave, editor.file("a.wav"), {}, {0, 2, 30}};
        writeClicks(song, {1.25}, 2);
        // This is before the window can have noticed.
        QVERIFY(runExport(plan));
        const auto clickIn = [](const std::vector<Stereo>& sound) { return onsetsIn(sound, 0.1F).value(0); };
        KAMURO_NEAR(clickIn(framesOf(ffmpeg({"-i", plan.path, "-f", "s16le", "pipe:1"}))), 1.25, 0.01);
        QTRY_VERIFY(editor.window().findChild<QLabel*>("notice")->text().contains(u"live.wav"));
        QTRY_VERIFY(!editor.state().soundtrack.busy());
        KAMURO_NEAR(clickIn(mixOf(editor.state().soundtrack.soundSetup(), {0, 2})), 1.25, 0.01);
    }

    void onePictureOfAPresetIsTheScrubbersMoment()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.press(Qt::CTRL | Qt::Key_2);
        editor.window().controller().loop().setPlaying(false);
        editor.window().controller().loop().seek(0.2);
        answerExport(editor, Format::Still);
        editor.answerFile("early.png");
        editor.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY_WITH_TIMEOUT(hasExported(editor), 60'000);
        const Result<ExportPlan> plan = planFor({.subject = ExportOptions::Subject::Preset,
                                                 .format = Format::Still,
                                                 .size = ExportOptions::Size::Small},
                                                editor.show(), {}, {}, editor.state().presetEditor.preset());
        KAMURO_NEAR(
            largestDifference(QImage(editor.file("early.png")), Renderer().render(plan->setup(), 0.2)), 0, 1);
    }

    void theBackgroundOutlastsAWalkThroughTheFormats()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.answerWith([](QWidget& dialog) {
            const auto close = qScopeGuard([&] { dialog.close(); });
            const auto box = [&](const char* field) {
                return dialog.findChild<QWidget*>(field)->findChild<QComboBox*>();
            };
            for (const Qt::Key choice : {Qt::Key_Home, Qt::Key_End}) {
                QTest::keyClick(box("format"), Qt::Key_Down);
                QTest::keyClick(box("backing"), choice);
                const int chosen = box("backing")->currentIndex();
                for (int step = 0; step < box("format")->count(); ++step)
                    QTest::keyClick(box("format"), Qt::Key_Down);
                QTest::keyClick(box("format"), Qt::Key_Home);
                QTest::keyClick(box("format"), Qt::Key_Down);
                QCOMPARE(box("backing")->currentIndex(), chosen);
                QTest::keyClick(box("format"), Qt::Key_Home);
            }
        });
        editor.press(Qt::CTRL | Qt::Key_E);
    }
};

const bool fileSafetyTestAdded = addSuite<FileSafetyTest>();

} // namespace kamuro::test

#include "file_safety_test.moc"
