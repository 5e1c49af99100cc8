#include "core/playback/playback.h"
#include "core/text/time_text.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace kamuro::test {

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void aStallDoesNotSlowTime()
    {
        Playback playback;
        playback.setRange({0, 1000});
        playback.setPlaying(true);
        QSignalSpy moves(&playback, &Playback::moved);
        QTest::qSleep(200);
        QVERIFY(moves.wait());
        QVERIFY(moves.first().first().toDouble() >= 0.2);
    }

    void itStopsAtTheEndUnlessItLoops()
    {
        Playback playback;
        playback.setRange({0, 0.05});
        playback.setPlaying(true);
        QTRY_VERIFY(!playback.playing());
        QCOMPARE(playback.time(), 0.05);

        playback.setLooping(true);
        playback.setPlaying(true);
        QTest::qWait(150);
        QVERIFY(playback.playing() && playback.time() < 0.05);
    }

    void timesRoundIntoTheNextMinute()
    {
        QCOMPARE(timeText(59.996, 2), "1:00.00");
        QCOMPARE(timeText(67.5, 1), "1:07.5");
    }
};

const bool playbackTestAdded = addSuite<PlaybackTest>();

} // namespace kamuro::test

#include "playback_test.moc"
