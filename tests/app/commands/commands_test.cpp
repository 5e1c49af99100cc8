#include "tests/support/exact_curves.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include "tests/support/program.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kamuro::test {

class CommandsTest : public QObject {
    Q_OBJECT

    Program m_program;

    int run(const QStringList& arguments, std::optional<quint64> largestFile = {})
    {
        return m_program.run(arguments, {.fileBytes = largestFile});
    }

private slots:
    void severalSongsBecomeOneShowWithItsTotals()
    {
        writeClicks(m_program.file("one.wav"), pulse(0.5, 100, 40), 40);
        writeClicks(m_program.file("two.wav"), pulse(0.5, 130, 50), 50);
        QCOMPARE(run({"compose", "one.wav", "two.wav", "-o", "both.kshow"}), 0);
        QCOMPARE(run({"info", "both.kshow"}), 0);
        const QJsonObject info = QJsonDocument::fromJson(m_program.output()).object();
        QVERIFY(info["cues"].toArray().last().toObject()[u"time"].toDouble() > 85);
        QCOMPARE(info["totals"][u"cues"].toInteger(), info["cues"].toArray().size());
        QCOMPARE(info["markers"].toArray().last().toObject()[u"name"], "Finale");
        QVERIFY(QFile::remove(m_program.file("one.wav")));
        QCOMPARE(run({"render", "both.kshow", "-o", "both.wav", "--from", "39", "--to", "42"}), 1);
        KAMURO_SAYS(m_program.messages(), "one.wav: there is no such file");

        writeBytes(
            m_program.file("cakes.kshow"),
            R"({"format": "kamuro-show", "presets": [{"name": "C", "caliber": 30, "cake": {"type": "z", "shots": 49}, "layers": [{}]}], "patterns": [{"name": "P", "cues": [{"preset": "C"}, {"preset": "Red Peony"}]}], "cues": [{"time": 5, "pattern": "P"}, {"time": 25, "pattern": "P"}]})");
        QCOMPARE(run({"info", "cakes.kshow"}), 0);
        QCOMPARE(
            QJsonDocument(QJsonDocument::fromJson(m_program.output())["totals"].toObject())
                .toJson(QJsonDocument::Compact),
            R"({"cost":0,"cues":4,"cues_without_price":4,"shots":100,"shots_by_caliber":{"125":2,"30":98},"shots_by_kind":{"cakes":98,"shells":2}})");
    }

    void musicBecomesBeatsAShowAndASound()
    {
        writeClicks(m_program.file("a song.wav"), pulse(0.5, 100, 40), 40);
        QCOMPARE(run({"beats", "a song.wav"}), 0);
        KAMURO_NEAR(m_program.output().split('\n').at(10).toDouble(), 6.5, 0.015);
        QVERIFY(QDir(m_program.file(".")).mkdir("shows"));
        QCOMPARE(run({"compose", "a song.wav", "-o", "shows/a.kshow", "--seed", "3"}), 0);
        const QByteArray first = readBytes(m_program.file("shows/a.kshow"));
        KAMURO_SAYS(first, "../a song.wav");
        QCOMPARE(run({"compose", "a song.wav", "-o", "shows/a.kshow", "--seed", "3"}), 0);
        QCOMPARE(readBytes(m_program.file("shows/a.kshow")), first);
        QCOMPARE(run({"render", "shows/a.kshow", "-o", "a.wav", "--from", "10", "--to", "12"}), 0);
        QCOMPARE(readBytes(m_program.file("a.wav")).size(), 44 + 2 * soundRate * 4);

        QVERIFY(QFile::remove(m_program.file("a song.wav")));
        QCOMPARE(run({"render", "shows/a.kshow", "-o", "a.wav"}), 1);
        KAMURO_SAYS(m_program.messages(), "a song.wav: there is no such file");
        QCOMPARE(run({"beats"}), 2);
        QCOMPARE(run({"beats", "shows/a.kshow"}), 1);
    }

    void aFullDiskKeepsTheOldVideo()
    {
        writeBytes(m_program.file("full.mp4"), "old");
        QCOMPARE(
            run({"render", "-o", "full.mp4", "--from", "104", "--to", "105", "--size", "1280x720"}, 400000),
            1);
        KAMURO_SAYS(m_program.messages(), "The old file is unchanged");
        QCOMPARE(readBytes(m_program.file("full.mp4")), "old");
        QVERIFY(QDir(m_program.file(".")).entryList({".kamuro*"}, QDir::Dirs | QDir::Hidden).isEmpty());
        QCOMPARE(
            run({"render", "--preset", "Saturn", "-o", "sheet.png", "--sheet", "4x3", "--size", "64x64"}), 0);
        QCOMPARE(QImage(m_program.file("sheet.png")).size(), QSize(256, 192));
    }

    void descriptionsAndSheetsAreConverted()
    {
        QCOMPARE(run({"describe", "49 Shot 2in Wibbly Red Peony Cake", "-o", "cake.kpreset"}), 0);
        const QJsonObject read = QJsonDocument::fromJson(m_program.output()).object();
        QVERIFY(read["shots"] == 49 && read["caliber"] == 50 && read["ignored"] == QJsonArray{"Wibbly"});
        QCOMPARE(run({"convert", "cake.kpreset", "cake.csv"}), 0);
        QCOMPARE(run({"convert", "cake.csv", "cake.kshow"}), 0);
        QCOMPARE(run({"info", "cake.kshow"}), 0);
        KAMURO_SAYS(m_program.output(), "49 Shot 2in Wibbly Red Peony Cake");
        QCOMPARE(run({"convert", "cake.csv", "cake.pdf"}), 0);
        QVERIFY(readBytes(m_program.file("cake.pdf")).startsWith("%PDF"));
        QCOMPARE(run({"convert", "cake.csv", "cake.doc"}), 2);
        QCOMPARE(run({"describe", "9000 Shot Cake"}), 1);
        QCOMPARE(run({"describe", "144s Z Blue Tail"}), 0);
        KAMURO_SAYS(QJsonDocument::fromJson(m_program.output())["guesses"][0].toString(), "“144s”");
    }

    void optionsSayHowASheetIsTimed()
    {
        const QString clock = fixture("sheets/clock-times.csv");
        QCOMPARE(run({"convert", clock, "clock.csv"}), 1);
        KAMURO_SAYS(m_program.messages(), "--times clock");
        QCOMPARE(run({"convert", clock, "clock.csv", "--times", "clock"}), 0);
        KAMURO_SAYS(readBytes(m_program.file("clock.csv")), "\n240,");
        QCOMPARE(run({"info", fixture("sheets/frames-timecode.csv"), "--frame-rate", "24"}), 0);
        QCOMPARE(QJsonDocument::fromJson(m_program.output())["cues"][0]["time"].toDouble(), 5.5);
        QCOMPARE(run({"info", clock, "--times", "sundial"}), 2);
        QCOMPARE(run({"info", clock, "--frame-rate", "0"}), 2);
        for (const char* command : {"present", "render", "stars", "profile"}) {
            QCOMPARE(run({command, "--help"}), 0);
            QVERIFY(m_program.output().contains("--times") && m_program.output().contains("--frame-rate"));
        }
    }

    void starsStandOnTheExactCurves()
    {
        const auto polar = [](double radius, double t) {
            return Vec3{radius * std::cos(t), radius * std::sin(t)};
        };

        Points oval =
            scaledTo(curvePoints([](double t) { return Vec3{std::cos(t), 0.5 * std::sin(t)}; }), 150);
        for (Vec3& point : oval)
            point = polar(point.length(), std::atan2(point.y, point.x) + pi / 6);
        const QString shapes = fixture("shapes.kpreset");
        const std::vector<std::tuple<QStringList, Points, int>> cases{
            {{shapes}, scaledTo(heartPoints(), 150), 90},
            {{shapes, "--preset", "Clover"},
             curvePoints([&](double t) { return polar(75 * std::cos(2 * t), t); }),
             140},
            {{shapes, "--preset", "Oval"}, oval, 80},
            {{shapes, "--preset", "Halo"},
             curvePoints([&](double t) { return polar(t < pi ? 75 : 37.5, 2 * t); }),
             120},
            {{"--preset", "Green Ring"}, curvePoints([&](double t) { return polar(65.5, t); }), 64},
        };
        for (const auto& [arguments, curve, count] : cases) {
            QCOMPARE(run(QStringList{"stars"} + arguments), 0);
            QVERIFY(m_program.output().startsWith("layer,x,y,z\n"));
            const Points stars = pointsOfCsv(m_program.output());
            QCOMPARE(std::ssize(stars), count);
            const double miss = worstMiss(stars, curve) / sizeOf(curve).x;
            qInfo("%s: the worst star is %.3f%% of the width off",
                  qPrintable(arguments.last().section(u'/', -1)), 100 * miss);
            QVERIFY(miss < 0.01);
        }
    }

    void infoListsTheShow()
    {
        QCOMPARE(run({"info", fixture("first.kshow")}), 0);
        const QJsonDocument info = QJsonDocument::fromJson(m_program.output());
        QCOMPARE(info["cues"].toArray().size(), 6);
        QCOMPARE(
            info["cues"][2].toObject(),
            QJsonObject({{"time", 7.5}, {"ignition", 3.1}, {"preset", "Valentine"}, {"position", "Centre"}}));
        QVERIFY(info["duration"].toDouble() > 18);
        QVERIFY(info["presets"].toArray().contains("Gold Willow"));
        QCOMPARE(info["warnings"], QJsonArray());
        QCOMPARE(m_program.messages(), "");
    }

    void presetsHelpAndVersionPrint()
    {
        QCOMPARE(run({"presets"}), 0);
        QVERIFY(m_program.output().count('\n') >= 12 && m_program.output().contains("\nGold Willow\n"));
        QCOMPARE(run({"--version"}), 0);
        const QByteArray changelog = readBytes(KAMURO_SOURCE "/CHANGELOG.md");
        const QByteArray newest = changelog.mid(changelog.indexOf("\n## ") + 4).split('\n').first();
        QCOMPARE(m_program.output().trimmed(), "kamuro " + newest);
        QVERIFY(m_program.output().startsWith("kamuro 0."));
        QCOMPARE(run({"--help"}), 0);
        KAMURO_SAYS(m_program.output(), "profile");
        QCOMPARE(run({"render", "--help"}), 0);
        KAMURO_SAYS(m_program.output(), "Usage: kamuro render");
    }

    void aSequenceHoldsTheSameFramesAsSingleRenders()
    {
        const QStringList common{"render", "--preset", "Gold Willow", "--size", "511x300"};
        QCOMPARE(run(common + QStringList{"--from", "1", "--to", "1.3", "--fps", "10", "-o", "f 花%04d.png"}),
                 0);
        QCOMPARE(QDir(m_program.file(".")).entryList({"f *", ".k*"}, QDir::AllEntries | QDir::Hidden),
                 QStringList({"f 花0000.png", "f 花0001.png", "f 花0002.png"}));
        QCOMPARE(run(common + QStringList{"--at", "1.2", "-o", "one.png"}), 0);
        const QImage one(m_program.file("one.png"));
        QCOMPARE(one.size(), QSize(511, 300));
        KAMURO_NEAR(largestDifference(one, QImage(m_program.file("f 花0002.png"))), 0, 2);
        QCOMPARE(run(common + QStringList{"--at", "1.2", "--seed", "9", "-o", "other.png"}), 0);
        QVERIFY(largestDifference(one, QImage(m_program.file("other.png"))) > 100);
    }

    void transparentFramesHaveStraightAlpha()
    {
        QCOMPARE(run({"render", "--preset", "Red Peony", "--size", "900x200", "--at", "1", "--transparent",
                      "-o", "clear.png"}),
                 0);
        const QImage picture(m_program.file("clear.png"));
        QCOMPARE(picture.pixelColor(0, 0).alpha(), 0);
        QVERIFY(picture.pixelColor(450, 100).alpha() > 0);
        for (int x = 0; x < picture.width(); ++x) {
            const QColor color = picture.pixelColor(x, 100);
            QVERIFY(color.alpha() == 0 || color.value() >= 253);
        }
    }

    void profileCountsFramesAndParticles()
    {
        const ScratchFolder folder;
        const QString stars = folder.fileOf(
            "stars.kpreset",
            R"({"format": "kamuro-presets", "presets": [{"name": "A", "tail": "none", "flash": 0, "layers": [{"stars": 20}]}]})");
        QCOMPARE(run({"profile", stars, "--from", "1", "--to", "1.5", "--fps", "24", "--size", "320x180"}),
                 0);
        const QJsonDocument profile = QJsonDocument::fromJson(m_program.output());
        QCOMPARE(profile["frames"], 12);
        QCOMPARE(profile["particles"]["median"], 20);
        QCOMPARE(profile["frame_ms"].toObject().keys(), QStringList({"max", "median", "p99"}));
        QVERIFY(profile["seek_ms"].isDouble());
    }

    void profileIsLiveUnlessAskedForTheExactQuality()
    {
        const auto particles = [this](const QStringList& options) {
            run(QStringList{"profile", fixture("heavy-finale.kshow"), "--from", "102", "--to", "102.02",
                            "--size", "320x180"} +
                options);
            return QJsonDocument::fromJson(m_program.output())["particles"]["median"].toInt();
        };
        const int usual = particles({});
        QCOMPARE(particles({"--quality", "live"}), usual);
        QVERIFY(particles({"--quality", "exact"}) > 2 * usual);
        QCOMPARE(run({"profile", "--quality", "best"}), 2);
        QCOMPARE(run({"render", "--quality", "best", "--at", "1", "-o", "never.png"}), 2);
    }

    void mistakesHaveTheirExitStatus_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* arguments, int status, const char* words) {
            QTest::newRow(arguments) << arguments << status << words;
        };
        row("rendr", 2, "neither a command nor a file");
        row("render --at 1", 2, "-o");
        row("render -o a.png", 2, "--at");
        row("render -o a.bmp --at 1", 2, ".png");
        row("render -o a.png --at 1,5", 2, "not a number");
        row("render -o a.png --at nan", 2, "--at");
        row("render -o a.mp4 --shutter 2", 2, "--shutter needs --at");
        row("render -o a.png --at 40 --shutter 31", 2, "--shutter");
        row("render -o a.png --at 40 --shutter 0", 2, "--shutter");
        row("render -o a.png --at 1 --size big", 2, "--size");
        row("render -o a%04d.png --from 2 --to 1", 2, "later");
        row("info --loud", 2, "loud");
        row("info a b", 2, "Unexpected");
        row("render -o a.png --at 1 --size 7681x4320", 1, "7680×4320");
        row("render -o missing/a.png --at 1 --size 64x64", 1, "could not be saved");
        row("stars --preset Nope", 1, "“Nope”");
        row("info missing.kshow", 1, "missing.kshow: ");
        row("missing.kshow", 1, "missing.kshow: ");
        row("present missing.kshow", 1, "missing.kshow: ");
        row("present", 1, "no display");
    }
    void mistakesHaveTheirExitStatus()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, words);
        QCOMPARE(run(arguments.split(u' ')), status);
        KAMURO_SAYS(m_program.messages(), words);
        QCOMPARE(m_program.output(), "");
    }

    void tooManyLiveStarsOpenButDoNotExport()
    {
        writeBytes(
            m_program.file("crowd.kshow"),
            R"({"format": "kamuro-show", "presets": [{"name": "A", "layers": [{"stars": 20000}]}], "cues": [)" +
                QByteArray(R"({"time": 9, "preset": "A"},)").repeated(26).chopped(1) + "]}");
        QCOMPARE(run({"info", "crowd.kshow"}), 0);
        KAMURO_SAYS(m_program.output(), "limit of 500000");
        QCOMPARE(run({"render", "crowd.kshow", "-o", "crowd%04d.png"}), 1);
        KAMURO_SAYS(m_program.messages(), "from 0:09.00");
    }

    void aFailedRenderLeavesTheOldFilesWhole()
    {
        writeBytes(m_program.file("old0000.png"), "precious");
        const QStringList before = QDir(m_program.file(".")).entryList(QDir::AllEntries | QDir::Hidden);
        for (const QStringList& output :
             {QStringList{"-o", "old0000.png", "--at", "2"}, {"-o", "old%04d.png", "--from", "2"}}) {
            QCOMPARE(run(QStringList{"render", "--size", "320x180"} + output, 2000), 1);
            KAMURO_SAYS(m_program.messages(), "unchanged");
            QCOMPARE(readBytes(m_program.file("old0000.png")), "precious");
            QCOMPARE(QDir(m_program.file(".")).entryList(QDir::AllEntries | QDir::Hidden), before);
        }
    }
};

const bool commandsTestAdded = addSuite<CommandsTest>();

} // namespace kamuro::test

#include "commands_test.moc"
