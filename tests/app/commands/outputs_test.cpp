#include "core/store/kamuro_file.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include <QPainter>
#include <csignal>
#include <filesystem>

namespace kamuro::test {

class OutputsTest : public QObject {
    Q_OBJECT

    std::optional<Program> m_program;

    QString file(const QString& name) const { return m_program->file(name); }
    const QString& messages() const { return m_program->messages(); }
    int run(const QString& words) { return m_program->run(words.split(u' ')); }
    void link(const QString& name, const QString& target) const
    {
        std::filesystem::create_symlink(target.toStdString(), file(name).toStdString());
    }
    void writeShow(const QString& name, const QByteArray& keys) const
    {
        writeBytes(file(name),
                   R"({"format": "kamuro-show", "cues": [{"time": 1, "preset": "Green Ring"}], )" + keys +
                       '}');
    }
    void writePhoto(const QString& name) const
    {
        QImage photo(256, 256, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 256 * 256; ++pixel)
            photo.setPixel(pixel % 256, pixel / 256, qHash(pixel));
        photo.save(file(name));
    }

private slots:
    void init() { m_program.emplace(); }

    void noOutputReplacesAnInput()
    {
        writeClicks(file("song.wav"), pulse(0.5, 120, 12), 12);
        QFile::copy(file("song.wav"), file("film.mp4"));
        writePhoto("0001.png");
        writeShow("a.kshow",
                  R"("music": {"file": "song.wav"}, "scene": {"type": "lake", "photo": "0001.png"})");
        writeShow("b.kshow", R"("music": {"file": "film.mp4", "muted": true, "length": 12})");
        writeShow("show.kpreset", R"("title": "A show under the wrong ending")");
        writeBytes(file("c.csv"), "Time,Effect,Notes\n5,Red Peony,precious\n");
        link("soft.wav", "song.wav");
        link("sheet.kshow", "c.csv");
        link("song.kshow", "song.wav");
        link("here", ".");
        std::filesystem::create_hard_link(file("song.wav").toStdString(), file("hard.wav").toStdString());
        const auto contents = [this] {
            QByteArrayList all;
            for (const QString& name : m_program->files())
                all.append(QFileInfo(file(name)).isFile() ? readBytes(file(name)) : QByteArray());
            return all;
        };
        const QByteArrayList before = contents();
        for (const char* command :
             {"render a.kshow -o song.wav", "render a.kshow -o soft.wav", "render a.kshow -o hard.wav",
              "render a.kshow -o here/song.wav", "render a.kshow -o song.wav --preset Green\u00a0Ring",
              "render b.kshow -o film.mp4", "render a.kshow -o 0001.png --at 1",
              "render a.kshow -o %04d.png --to 1", "render a.kshow -o 0001.png --sheet 2x2",
              "convert c.csv c.csv", "convert c.csv sheet.kshow", "convert a.kshow song.kshow",
              "convert show.kpreset show.kpreset", "compose song.wav -o song.kshow"}) {
            QVERIFY2(run(command) == 1 && messages().contains(u"which the show is made from"),
                     qPrintable(command + messages()));
            QVERIFY2(contents() == before, command);
        }
        QFile::copy(fixture("custom.kpreset"), file("p.kpreset"));
        QCOMPARE(run("convert a.kshow a.kshow"), 0);
        QCOMPARE(run("convert p.kpreset p.kpreset"), 0);
    }

    void aSheetsJsonReplacesOnlyASheets()
    {
        const QString command = "render --preset Saturn -o package.png --sheet 2x2 --size 32x32";
        writeBytes(file("package.json"), R"({"name": "my-game"})");
        QCOMPARE(run(command), 1);
        KAMURO_SAYS(messages(), "package.json");
        QCOMPARE(m_program->files(), QStringList{"package.json"});
        KAMURO_SAYS(readBytes(file("package.json")), "my-game");
        QFile::remove(file("package.json"));
        QCOMPARE(run(command), 0);
        QCOMPARE(run(command), 0);
    }

    void aSequenceMakesItsFolderAndLeavesNoOldFramesInIt()
    {
        const QString command = "render --preset Saturn -o out/frames/%04d.png --size 32x32 --fps 10 --to ";
        QCOMPARE(run(command + "1"), 0);
        QCOMPARE(m_program->files("out/frames").size(), 10);
        const QByteArray first = readBytes(file("out/frames/0001.png"));
        QCOMPARE(run(command + "0.5 --seed 5"), 1);
        KAMURO_SAYS(messages(), "0005.png, 0006.png, 0007.png, 0008.png, 0009.png");
        QCOMPARE(readBytes(file("out/frames/0001.png")), first);
        QCOMPARE(run(command + "1.2"), 0);
        QCOMPARE(m_program->files("out/frames").size(), 12);
    }

    void linksAndModesSurvive()
    {
        constexpr auto mode =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser | QFile::ReadGroup;
        QDir(file(".")).mkdir("real");
        writeShow("a.kshow", R"("end": 1)");
        for (const auto& [name, command] :
             {std::pair<QString, QString>{"x.png", "render a.kshow --at 1 --size 32x32 -o x.png"},
              {"f1.png", "render a.kshow --fps 2 --size 32x32 -o f%d.png"},
              {"x.mp4", "render a.kshow --size 32x32 -o x.mp4"},
              {"x.wav", "render a.kshow -o x.wav"},
              {"x.csv", "convert a.kshow x.csv"},
              {"x.kshow", "convert a.kshow x.kshow"}}) {
            const QString real = file("real/" + name);
            writeBytes(real, "old");
            QFile::setPermissions(real, mode);
            link(name, "real/" + name);
            QCOMPARE(run(command), 0);
            QVERIFY2(QFileInfo(file(name)).isSymLink() && readBytes(real).size() > 3, qPrintable(name));
            QCOMPARE(QFile::permissions(real), mode);
        }
        link("new.png", "real/new.png");
        QCOMPARE(run("render a.kshow --at 1 --size 32x32 -o new.png"), 0);
        QVERIFY(QFileInfo::exists(file("real/new.png")));
    }

    void mediaResolveThroughLinks()
    {
        QDir(file(".")).mkpath("deep/down/shows");
        link("shows", "deep/down/shows");
        link("latest.kshow", "deep/down/shows/b.kshow");
        writeClicks(file("song.wav"), {0.5}, 1);
        writeShow("a.kshow", R"("music": {"file": "song.wav"})");
        QCOMPARE(run("convert a.kshow shows/a.kshow"), 0);
        QCOMPARE(run("convert a.kshow latest.kshow"), 0);
        // This path starts at the link, not at the real folder.
        writeShow("shows/old.kshow", R"("music": {"file": "../song.wav"})");
        for (const char* name : {"shows/a.kshow", "deep/down/shows/a.kshow", "latest.kshow", "shows/b.kshow",
                                 "deep/down/shows/b.kshow", "shows/old.kshow"})
            QCOMPARE(QFileInfo(readKamuroFile(file(name))->show()->music.songs[0].file).canonicalFilePath(),
                     QFileInfo(file("song.wav")).canonicalFilePath());
    }

    void aFailedWriteNamesItsCause()
    {
        for (const char* command : {"render --at 104 --size 320x180 -o a.png", "render --to 2 -o a.wav",
                                    "describe Peony -o a.kpreset"}) {
            QCOMPARE(m_program->run(QString(command).split(u' '), {.fileBytes = 600}), 1);
            KAMURO_SAYS(messages(), "File too large");
            QCOMPARE(m_program->files(), QStringList());
        }
    }

    void ctrlCStopsAStalledEncoderOrASlowFrame_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("stalled") << "render --to 2 -o out.mp4";
        QTest::newRow("slow") << "render slow.kshow --at 8 --size 7680x4320 -o out.mp4.png";
    }

    void ctrlCStopsAStalledEncoderOrASlowFrame()
    {
        QFETCH(const QString, command);
        // Either would take longer than a test may.
        m_program->replaceFfmpeg(R"(case "$*" in *-encoders*) exec $FFMPEG "$@";; esac; exec sleep 9999)");
        writeBytes(
            file("slow.kshow"),
            R"({"format": "kamuro-show", "frame": {"y": 130, "width": 60, "height": 40}, "presets": [{"name": "P", "layers": [{"stars": 600, "burn": 2, "children": [{"stars": 600, "burn": 8, "size": 20, "ribbon": 5}]}]}], "cues": [{"time": 4, "preset": "P"}]})");
        m_program->start(command.split(u' '));
        QTRY_VERIFY_WITH_TIMEOUT(m_program->files().size() > 1, 60'000);
        QTest::qWait(1000);
        m_program->signal(SIGINT);
        QCOMPARE(m_program->wait(), 1);
        KAMURO_SAYS(messages(), "cancelled");
        QCOMPARE(m_program->files(), QStringList{"slow.kshow"});
    }

    void theNextExportRemovesWhatAKilledOneLeft()
    {
        QDir(file(".")).mkdir(".kamuro-export-mine");
        Program running;
        for (Program* program : {&running, &*m_program}) {
            const qsizetype before = m_program->files().size();
            program->start(
                {"render", "--to", "14000", "--fps", "1000", "--size", "32x32", "-o", file("f%d.png")});
            QTRY_COMPARE_WITH_TIMEOUT(m_program->files().size(), before + 2, 60'000);
        }
        m_program->signal(SIGKILL);
        QCOMPARE(m_program->wait(), -1);
        QCOMPARE(run("render --at 1 --size 32x32 -o a.png"), 0);
        QCOMPARE(m_program->files().size(), 4);
        running.signal(SIGINT);
        running.wait();
        QCOMPARE(m_program->files(), QStringList({".kamuro-export-mine", "a.png"}));
    }

    void mp4NeedsOneOfTwoEncoders()
    {
        const QString command = "render --to 0.1 --size 32x32 -o a.mp4";
        m_program->replaceFfmpeg(
            R"(case "$*" in *-encoders*) $FFMPEG "$@" | grep -v 264; exit;; esac; exit 1)");
        QCOMPARE(run(command), 1);
        KAMURO_SAYS(messages(), "no encoder libx264; these formats work: .webm, .mov, .gif, .png");

        // Debian's ffmpeg has no OpenH264, so x264 does the work under that name.
        m_program->replaceFfmpeg(
            R"(case "$*" in *-encoders*) $FFMPEG "$@" | sed s/libx264/libopenh264/; exit;; *libx264*) exit 1;; esac; exec $FFMPEG $(echo "$*" | sed s/libopenh264/libx264/); )");
        QCOMPARE(run(command), 0);
        QVERIFY(readBytes(file("a.mp4")).contains("avc1"));
    }

    void ffmpegIsFoundBesideTheProgram()
    {
        QVERIFY(QFile::copy(KAMURO_PROGRAM, file("kamuro")));
        writeScript(file("ffmpeg"), "echo I am the one beside it >&2; exit 1");
        QProcess copy;
        copy.start(file("kamuro"), {"render", "--to", "0.1", "-o", file("a.mp4")});
        QVERIFY(copy.waitForFinished(-1));
        KAMURO_SAYS(copy.readAllStandardError(), "I am the one beside it");
    }

    void everyPassOfAShowLinesUp()
    {
        for (const char* setup : {R"("scene": "lake")", R"("scene": {"type": "photo", "horizon": 0.4})"}) {
            writeShow("a.kshow", setup);
            const QString command = "render a.kshow --at 2 --size 320x180 ";
            QCOMPARE(run(command + "--transparent -o clear.png"), 0);
            QCOMPARE(run(command + "--scene black -o black.png"), 0);
            QImage laid(320, 180, QImage::Format_RGB32);
            laid.fill(Qt::black);
            QPainter(&laid).drawImage(0, 0, QImage(file("clear.png")));
            QVERIFY(totalLight(laid) > 10);
            KAMURO_NEAR(largestDifference(laid, QImage(file("black.png"))), 0, 2);
        }
    }

    void damagedMediaAreNamed()
    {
        for (const QString name : {"photo.png", "photo.jpg"}) {
            writePhoto(name);
            writeShow("a.kshow", R"("scene": {"type": "photo", "photo": )" + ('"' + name.toUtf8()) + "\"}");
            QCOMPARE(run("render a.kshow --at 1 --size 32x32 -o a.png"), 0);
            QCOMPARE(messages(), "");
            QFile::resize(file(name), QFileInfo(file(name)).size() / 2);
            QCOMPARE(run("render a.kshow --at 1 --size 32x32 -o a.png --allow-missing"), 0);
            KAMURO_SAYS(messages(), name + ": the picture is damaged or cut short");
        }

        writeClicks(file("song.mp3"), pulse(0.5, 120, 20), 20);
        writeShow("a.kshow", R"("music": {"file": "song.mp3"})");
        QCOMPARE(run("render a.kshow -o a.wav"), 0);
        QVERIFY2(!messages().contains(u"damaged"), qPrintable(messages()));
        QByteArray song = readBytes(file("song.mp3"));
        std::fill_n(song.begin() + song.size() / 2, song.size() / 4, 0);
        writeBytes(file("song.mp3"), song);
        for (const char* command : {"render a.kshow -o a.wav", "beats song.mp3"}) {
            QCOMPARE(run(command), 0);
            KAMURO_SAYS(messages(), "“song.mp3” is damaged: 5.");
        }
    }

    void aLongerSongIsMeasuredAgain()
    {
        writeClicks(file("song.wav"), {0.5}, 12);
        writeShow("a.kshow", R"("music": {"file": "song.wav", "length": 8})");
        QCOMPARE(run("render a.kshow --fps 1 --size 32x32 -o f/%d.png"), 0);
        KAMURO_SAYS(messages(), "not as long as it was");
        QCOMPARE(m_program->files("f").size(), 12);
    }

    void missingMediaStopOnlyTheOutputsThatUseThem()
    {
        writeClicks(file("here.wav"), {0.5}, 2);
        writeShow("a.kshow", R"("scene": {"type": "photo", "photo": "gone.png"}, "music": [
            {"file": "here.wav", "length": 2}, {"file": "gone.wav", "start": 2, "length": 2}])");
        for (const auto& [words, missing] :
             {std::pair{"a.wav --to 3", "gone.wav"},
              {"a.webm --transparent --from 2.5 --to 2.6 --size 32x32", "gone.wav"},
              {"a.mp4 --to 0.1 --size 32x32", "gone.png"},
              {"a.png --at 1 --size 32x32", "gone.png"}}) {
            const QString output = file(QString(words).section(u' ', 0, 0));
            const QString command = QStringLiteral("render a.kshow -o ") + words;
            writeBytes(output, "the good one");
            QCOMPARE(run(command), 1);
            KAMURO_SAYS(messages(), missing);
            KAMURO_SAYS(messages(), "--allow-missing");
            QCOMPARE(readBytes(output), "the good one");
            QCOMPARE(run(command + " --allow-missing"), 0);
            QVERIFY(readBytes(output) != "the good one");
        }
        for (const char* words : {"b.wav --to 1.5", "b.png --at 3 --size 32x32 --transparent",
                                  "b.gif --from 2.5 --to 2.6 --size 32x32 --scene black", "b.usda --to 3"}) {
            QVERIFY2(run(QStringLiteral("render a.kshow -o ") + words) == 0 && !messages().contains(u"gone"),
                     qPrintable(messages()));
        }
    }

    void aSongThatIsCutShortCountsAsMissing()
    {
        writeClicks(file("half.wav"), {0.5}, 2);
        writeShow("a.kshow", R"("music": {"file": "half.wav", "length": 40})");
        QCOMPARE(run("render a.kshow -o a.wav --from 5 --to 6"), 1);
        KAMURO_SAYS(messages(), "half.wav: the file ends 38 s before");
    }

    void aFileWithAnUnknownKeyIsNotConvertedInPlace()
    {
        writeShow("a.kshow", R"("client": "Town hall")");
        link("same.kshow", "a.kshow");
        const QByteArray before = readBytes(file("a.kshow"));
        for (const char* command : {"convert a.kshow a.kshow", "convert a.kshow same.kshow"}) {
            QCOMPARE(run(command), 1);
            KAMURO_SAYS(messages(), "client");
            QCOMPARE(readBytes(file("a.kshow")), before);
        }
        QCOMPARE(run("convert a.kshow b.kshow"), 0);
    }

    void theVersionIsTheChangelogsNewest()
    {
        const QByteArray changelog = readBytes(KAMURO_SOURCE "/CHANGELOG.md");
        QCOMPARE(run("--version"), 0);
        const QByteArray version = m_program->output().trimmed().split(' ').last();
        QCOMPARE(changelog.indexOf("\n## " + version), changelog.indexOf("\n## "));
        QVERIFY(changelog.indexOf("\n## 0.2.0") > changelog.indexOf("\n## "));
    }
};

const bool outputsTestAdded = addSuite<OutputsTest>();

} // namespace kamuro::test

#include "outputs_test.moc"
