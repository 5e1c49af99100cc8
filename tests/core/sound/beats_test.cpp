#include "core/base/rng.h"
#include "core/music/rhythm_edits.h"
#include "core/sound/beats.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace kamuro::test {

class BeatsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static double shareOnClicks(const Times& beats, const Times& clicks)
    {
        const auto hits = std::ranges::count_if(beats, [&](double beat) {
            return std::ranges::any_of(clicks,
                                       [beat](double click) { return std::abs(click - beat) <= 0.015; });
        });
        return static_cast<double>(hits) / static_cast<double>(beats.size());
    }

    QString refusalOf(const QString& name)
    {
        const Result<RecordingRef> recording = Recording::decode(m_folder.filePath(name));
        return recording ? QString() : recording.error().message;
    }

private slots:
    void beatsFallOnClicks_data()
    {
        QTest::addColumn<int>("tempo");
        for (const int tempo : {60, 75, 96, 120, 143, 180})
            QTest::addRow("%d", tempo) << tempo;
    }

    void beatsFallOnClicks()
    {
        QFETCH(const int, tempo);
        const Times clicks = pulse(1.37, tempo, 38);
        const QString wav = m_folder.filePath("-a: 节拍.wav");
        const QString mp3 = m_folder.filePath("vbr.mp3");
        writeClicks(wav, clicks, 42);
        ffmpeg({"-i", "file:" + wav, "-ar", "48000", "-q:a", "5", mp3});
        for (const QString& path : {wav, mp3}) {
            const Times beats = findRhythm(**Recording::decode(path))->beats;
            QVERIFY(beats.size() >= clicks.size() / (tempo > 160 ? 2 : 1) - 1);
            KAMURO_NEAR(shareOnClicks(beats, clicks), 1.0, 0.05);
        }
    }

    void badFilesAreRefusedWithTheirCause()
    {
        writeBytes(m_folder.filePath("words.mp3"), "These are not the sounds of anything.");
        writeClicks(m_folder.filePath("hush.wav"), {}, 2);
        writeClicks(m_folder.filePath("other.wav"), {0.5}, 2);
        writeBytes(m_folder.filePath("list.mp3"), "ffconcat version 1.0\nfile other.wav\n");
        ffmpeg({"-f", "lavfi", "-i", "color=s=64x64:d=0.2", m_folder.filePath("mute.mp4")});
        KAMURO_SAYS(refusalOf("words.mp3"), "not a sound or video file");
        KAMURO_SAYS(refusalOf("list.mp3"), "not a sound or video file");
        KAMURO_SAYS(refusalOf("hush.wav"), "only silence");
        KAMURO_SAYS(refusalOf("mute.mp4"), "no sound track");
        KAMURO_SAYS(refusalOf("gone.wav"), "no such file");
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", m_folder.path().toUtf8());
        const QString withoutFfmpeg = refusalOf("other.wav");
        qputenv("PATH", path);
        KAMURO_SAYS(withoutFfmpeg, "Install ffmpeg");
    }

    void aMomentOfSoundHasNoBeats()
    {
        writeClicks(m_folder.filePath("short.wav"), {0.01}, 0.05);
        QVERIFY(findRhythm(**Recording::decode(m_folder.filePath("short.wav")))->beats.isEmpty());
    }

    void correctionsKeepTheBars()
    {
        const Rhythm rhythm{pulse(0, 120, 8), 4, 1};
        const auto firstBarOf = [](const Rhythm& other) { return other.beats[other.firstBar]; };
        QCOMPARE(halved(rhythm).beats, pulse(0.5, 60, 8));
        QCOMPARE(doubled(rhythm).beats, pulse(0, 240, 7.6));
        QCOMPARE(offbeat(rhythm).beats, pulse(0.25, 120, 8));
        QCOMPARE(firstBarOf(halved(rhythm)), 0.5);
        QCOMPARE(firstBarOf(doubled(rhythm)), 0.5);
        QCOMPARE(firstBarOf(offbeat(rhythm)), 0.75);
        QCOMPARE(firstBarOf(nudged(rhythm, -0.01)), 0.49);
    }

    void onlyTheUnsteadyStretchIsDoubted()
    {
        Times clicks = pulse(0.3, 120, 40);
        for (int click = 0; clicks.last() < 60; ++click)
            clicks.append(clicks.last() + 0.35 + 0.3 * Rng(click).unit());
        clicks += pulse(60.8, 120, 100);
        writeClicks(m_folder.filePath("stretch.wav"), clicks, 101);
        const Rhythm rhythm = *findRhythm(**Recording::decode(m_folder.filePath("stretch.wav")));
        QVERIFY(rhythm.isDoubtfulAt(50) && !rhythm.isDoubtfulAt(20) && !rhythm.isDoubtfulAt(85));
        QVERIFY(!nudged(rhythm, 0.01).hasDoubts() && nudged(rhythm, 0.01).hits == rhythm.hits);
    }

    void onlyUnsteadyBeatsAreDoubted()
    {
        const auto isDoubted = [this](const Times& clicks) {
            writeClicks(m_folder.filePath("doubt.wav"), clicks, 41);
            return findRhythm(**Recording::decode(m_folder.filePath("doubt.wav")))->doubtful;
        };
        for (const double tempo : {84.0, 120.0, 143.0})
            QVERIFY(!isDoubted(pulse(0.3, tempo, 40)));
        Times wandering;
        for (double time = 0.3; time < 40; time += 0.3 + 0.5 * Rng(wandering.size()).unit())
            wandering.append(time);
        QVERIFY(isDoubted(wandering));
        QVERIFY(!nudged({.beats = {1, 2, 3}, .doubtful = true}, 0.01).doubtful);
    }

    void roughTapsLockToTheMusic()
    {
        const Times clicks = pulse(0.2, 107, 90);
        writeClicks(m_folder.filePath("taps.wav"), clicks, 90);
        Times taps;
        for (int tap = 0; tap < 6; ++tap)
            taps.append(clicks[21 + tap] + 0.01 * tap + (tap % 2 == 0 ? 0.015 : -0.02));
        const Rhythm rhythm =
            tapped(taps, {.length = 90}, Recording::decode(m_folder.filePath("taps.wav"))->get());
        QCOMPARE(rhythm.firstBar, 1);
        KAMURO_NEAR(shareOnClicks(rhythm.beats, clicks), 1.0, 0.02);
    }
};

const bool beatsTestAdded = addSuite<BeatsTest>();

} // namespace kamuro::test

#include "beats_test.moc"
