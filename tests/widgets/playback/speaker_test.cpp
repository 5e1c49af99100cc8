#include "core/export/sound_export.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"
#include "widgets/playback/speaker.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace kamuro::test {

class SpeakerTest : public QObject {
    Q_OBJECT

    using Clock = std::chrono::steady_clock;

    static double now() { return std::chrono::duration<double>(Clock::now().time_since_epoch()).count(); }

private slots:
    void aCountThatLeavesOutTheLatencyIsAllowedFor()
    {
        using namespace std::chrono_literals;
        // What Qt 6.4 and 6.11 count after three seconds on one sound server.
        QCOMPARE(uncountedLatency(3000ms, 2954ms).count(), 0);
        QCOMPARE(uncountedLatency(3000ms, 2995ms).count(), 35'000);
    }

    /// A sound server of its own plays into a null sink, whose monitor is recorded.
    void soundAndPlayheadAgree()
    {
        KAMURO_NEEDS("pulseaudio", "parec");
        const QTemporaryDir folder;
        const QString socket = qEnvironmentVariable("PULSE_SERVER").section(u':', 1);
        QProcess server;
        server.start("pulseaudio", {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                                    "module-native-protocol-unix auth-anonymous=1 socket=" + socket, "-L",
                                    "module-null-sink norewinds=1 rate=44100"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), 20'000);
        QProcess recorder;
        QByteArray heard;
        // A piece can arrive late but never early, so the earliest tells when the recording began.
        double recordingBegan = HUGE_VAL;
        connect(&recorder, &QProcess::readyReadStandardOutput, [&] {
            heard += recorder.readAllStandardOutput();
            recordingBegan =
                std::min(recordingBegan, now() - static_cast<double>(heard.size()) / sizeof(Pcm) / soundRate);
        });
        recorder.start("parec", {"-d", "null.monitor", "--raw", "--format=s16le", "--rate=44100",
                                 "--channels=2", "--latency-msec=5"});
        QTRY_VERIFY_WITH_TIMEOUT(heard.size() > soundRate, 20'000);

        const double click = 31.4;
        writeClicks(folder.filePath("song.mp3"), {3, 17.2, 30.55, click, 40}, 45);
        Show show;
        show.music.songs = {{.file = folder.filePath("song.mp3")}};
        Playback playback;
        Speaker speaker(playback);
        speaker.setScore(*soundSetupOf(std::make_shared<const Show>(show)));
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
        const Times onsets = onsetsIn(framesOf(heard), 0.1F);
        recorder.kill();
        recorder.waitForFinished();
        QVERIFY2(onsets.size() >= 12, qPrintable(QString::number(onsets.size())));
        for (const int index : {0, 11}) {
            qInfo("click %d was heard %.1f ms after the playhead passed it", index,
                  1000 * (recordingBegan + onsets[index] - passed[index]));
            KAMURO_NEAR(recordingBegan + onsets[index] - passed[index], 0.0, 0.02);
        }

        // With the server gone, the show plays on and that is said once.
        const QSignalSpy silenced(&speaker, &Speaker::silenced);
        playback.setPlaying(true);
        QTest::qWait(300);
        server.terminate();
        server.waitForFinished();
        QTRY_COMPARE(silenced.size(), 1);
        playback.setPlaying(false);
        playback.seek(1);
        playback.setPlaying(true);
        QTRY_VERIFY(playback.time() > 1.3);
        QCOMPARE(silenced.size(), 1);
    }
};

const bool speakerTestAdded = addSuite<SpeakerTest>();

} // namespace kamuro::test

#include "speaker_test.moc"
