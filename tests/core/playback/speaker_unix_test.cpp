#include "core/export/sound_export.h"
#include "core/playback/speaker.h"
#include "tests/support/sound_server.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QLocalSocket>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <csignal>

namespace kamuro::test {

class SpeakerTest : public QObject {
    Q_OBJECT

    using Clock = std::chrono::steady_clock;

    static double now() { return std::chrono::duration<double>(Clock::now().time_since_epoch()).count(); }

    using Server = PrivateSoundServer;

    /// Records what a device of the server plays.
    struct Recorder {
        explicit Recorder(const QString& device = "null")
        {
            connect(&process, &QProcess::readyReadStandardOutput, [this] {
                heard += process.readAllStandardOutput();
                // A piece can arrive late but never early, so the earliest tells when the recording began.
                began = std::min(began, now() - static_cast<double>(heard.size()) / sizeof(Pcm) / soundRate);
            });
            process.start("parec", {"-d", device + ".monitor", "--raw", "--format=s16le", "--rate=44100",
                                    "--channels=2", "--latency-msec=5"});
        }
        ~Recorder()
        {
            process.kill();
            process.waitForFinished();
        }
        Q_DISABLE_COPY_MOVE(Recorder)

        Times clicks() const { return onsetsIn(framesOf(heard), 0.1F); }

        QByteArray heard;
        double began = HUGE_VAL;
        QProcess process;
    };

    /// A song with a click on each second, which has begun to play.
    struct Clicking {
        explicit Clicking(const QByteArray& device = {})
        {
            writeClicks(folder.filePath("song.wav"), pulse(0, 60, 200), 200);
            speaker.setSoundSetup(*soundSetupOf(
                std::make_shared<const Show>(Show{.music = {{{.file = folder.filePath("song.wav")}}}})));
            speaker.setDevice(device, 0);
            playback.setRange({0, 200});
            playback.setPlaying(true);
        }

        /// Whether a device clicks within some seconds, and when the playhead is on a click.
        bool isHeardInStep(const QString& device = "null") const
        {
            const Recorder recorder(device);
            if (!QTest::qWaitFor([&] { return recorder.clicks().size() >= 2; }, 8000))
                return false;
            const double playhead = playback.timeNow() - (now() - recorder.began - recorder.clicks().last());
            qInfo("heard %.0f ms after the playhead passed it", 1000 * std::remainder(playhead, 1));
            return std::abs(std::remainder(playhead, 1)) < 0.06;
        }

        QTemporaryDir folder;
        Playback playback;
        Speaker speaker{playback};
    };

private slots:
    void soundAndPlayheadAgree()
    {
        KAMURO_NEEDS(Server::programsOf(Server::Kind::PulseAudio));
        const QTemporaryDir folder;
        std::optional<Server> server(std::in_place);
        const Recorder recorder;
        QTRY_VERIFY_WITH_TIMEOUT(recorder.heard.size() > soundRate, 20'000);

        const double click = 31.4;
        writeClicks(folder.filePath("song.mp3"), {3, 17.2, 30.55, click, 40}, 45);
        Show show;
        show.music.songs = {{.file = folder.filePath("song.mp3")}};
        Playback playback;
        Speaker speaker(playback);
        speaker.setSoundSetup(*soundSetupOf(std::make_shared<const Show>(show)));
        playback.setRange({0, 45});
        playback.setLoopRange(Range{31, 31.713});
        playback.setLooping(true);
        playback.seek(30);
        Times passed;
        double before = 30;
        connect(&playback, &Playback::moved, [&](double time) {
            for (const double moment : {30.55, click}) {
                if (before < moment && time >= moment)
                    passed.append(now() - (time - moment));
            }
            before = time;
        });
        playback.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(passed.size() == 12, 60'000);
        QTest::qWait(200);
        playback.setPlaying(false);
        const Times onsets = recorder.clicks();
        QVERIFY2(onsets.size() >= 12, qPrintable(QString::number(onsets.size())));
        for (const int index : {0, 11}) {
            qInfo("click %d was heard %.1f ms after the playhead passed it", index,
                  1000 * (recorder.began + onsets[index] - passed[index]));
            KAMURO_NEAR(recorder.began + onsets[index] - passed[index], 0.0, 0.02);
        }

        // With the server gone, the show plays on and that is said once.
        const QSignalSpy silenced(&speaker, &Speaker::silenced);
        playback.setPlaying(true);
        QTest::qWait(300);
        server.reset();
        QTRY_COMPARE(silenced.size(), 1);
        playback.setPlaying(false);
        playback.seek(1);
        playback.setPlaying(true);
        QTRY_VERIFY(playback.time() > 1.3);
        QCOMPARE(silenced.size(), 1);
    }

    void theSoundComesBackAfterEachRestart_data()
    {
        QTest::addColumn<bool>("isPipeWire");
        QTest::newRow("PulseAudio") << false;
        QTest::newRow("PipeWire") << true;
    }

    void theSoundComesBackAfterEachRestart()
    {
        const QFETCH(bool, isPipeWire);
        const Server::Kind kind = isPipeWire ? Server::Kind::PipeWire : Server::Kind::PulseAudio;
        KAMURO_NEEDS(Server::programsOf(kind));
        const Clicking show;
        const double began = now();
        // The first time, the server comes only after the show has begun.
        for (int restart = 0; restart <= 5; ++restart) {
            QTest::qWait(restart == 3 ? 2000 : 200);
            const Server server(kind);
            QVERIFY2(show.isHeardInStep(), qPrintable(QString::number(restart)));
        }
        KAMURO_NEAR(show.playback.time(), now() - began, 0.3);
    }

    void theSoundOutlastsALostStreamAStallAndAnUnpluggedDevice()
    {
        KAMURO_NEEDS(Server::programsOf(Server::Kind::PulseAudio));
        Server server;
        const auto plugIn = [] {
            return Server::control({"load-module", "module-null-sink", "sink_name=stage", "norewinds=1"});
        };
        const QString stage = plugIn();
        const Clicking show("stage");
        const double began = now();
        QVERIFY(show.isHeardInStep("stage"));
        Server::control({"unload-module", stage});
        QVERIFY(show.isHeardInStep("null"));
        plugIn();
        QVERIFY(show.isHeardInStep("stage"));

        const auto stream = [] {
            return Server::control({"list", "short", "sink-inputs"}).section(u'\t', 0, 0);
        };
        const QString killed = stream();
        Server::control({"load-module", "module-cli-protocol-unix", "socket=" + show.folder.filePath("cli")});
        QLocalSocket commands;
        commands.connectToServer(show.folder.filePath("cli"));
        commands.write("kill-sink-input " + killed.toUtf8() + '\n');
        QTRY_VERIFY(!stream().isEmpty() && stream() != killed);
        QVERIFY(show.isHeardInStep("stage"));

        server.signal(SIGSTOP);
        QTest::qWait(1500);
        server.signal(SIGCONT);
        QVERIFY(show.isHeardInStep("stage"));
        KAMURO_NEAR(show.playback.time(), now() - began, 0.6);
    }
};

const bool speakerTestAdded = addSuite<SpeakerTest>();

} // namespace kamuro::test

#include "speaker_unix_test.moc"
