#include "tests/support/sheets.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class SheetTimesTest : public QObject {
    Q_OBJECT

    /// `cells` are separated by bars.
    static QString timed(const QString& heading, const QString& cells)
    {
        return heading + "\tEffect\n" + cells.split(u'|').join("\tRed Peony\n") + "\tRed Peony\n";
    }

    static QString timesOf(const QString& text, const TimeChoice& choice = {})
    {
        const Result<Imported> sheet = imported(text, choice);
        return sheet ? numbersOfCues(sheet->show, &Shot::time) : sheet.error().message;
    }

private slots:
    void plainTimesNeedNoWarning_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("times");
        QTest::newRow("milliseconds.csv") << sheetFixture("milliseconds.csv") << "1.5 4 9.25";
        QTest::newRow("heading-mm-ss.csv") << sheetFixture("heading-mm-ss.csv") << "5 70";
        QTest::newRow("audacity-labels.txt") << sheetFixture("audacity-labels.txt") << "2.5 6 9.25";
        QTest::newRow("labels saved again") << "\"2.5\";\"2.5\";Red Peony\n6;6;Red Peony\n" << "2.5 6";
        for (const char* heading :
             {"Time_ms", "Time [ms]", "time in milliseconds", "TimeMs", "Time / msec", "Time（ms）",
              "Time {ms}", "Milliseconds", "Start time, ms", "Time (in ms)"})
            QTest::newRow(heading) << timed(heading, "1500|4000") << "1.5 4";
        QTest::newRow("a row of units") << "Time,Effect\n(ms),\n1500,Red Peony\n" << "1.5";
        QTest::newRow("minutes") << timed("Time (min)", "0.5|2|2:30") << "30 120 150";
        QTest::newRow("a point for a colon") << timed("Time (min.sec)", "0.05|1.3|2.45") << "5 90 165";
        QTest::newRow("hundredths") << timed("Time (mm:ss:cc)", "00:05:50|01:10:25") << "5.5 70.25";
        QTest::newRow("frames") << timed("Frame (25 fps)", "50|2510") << "2 100.4";
        QTest::newRow("a stated rate") << timed("Timecode @ 24fps", "00:00:05:12") << "5.5";
        QTest::newRow("late, but stated") << timed("Time (mm:ss)", "21:30|21:31") << "1290 1291";
        QTest::newRow("units in cells")
            << timed("Time", "1500 ms|2,500ms|1m 30s|2 min|2'05\"|2:10 min|00:02:11:500")
            << "1.5 2.5 90 120 125 130 131.5";
        QTest::newRow("a cell goes before the heading") << timed("Time (ms)", "500|2 s") << "0.5 2";
        QTest::newRow("dropped frames") << timed("Time", "00;00;05;12") << "5.405405";
        QTest::newRow("a long show") << timed("Time", "0:05|10:00|23:00") << "5 600 1380";
        QTest::newRow("whole seconds") << timed("Time", "5|10|15|1200") << "5 10 15 1200";
        QTest::newRow("marked thousands") << timed("Time", "5.5|1,234.5") << "5.5 1234.5";
    }

    void plainTimesNeedNoWarning()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, times);
        QCOMPARE(timesOf(text), times);
        QCOMPARE(imported(text)->warnings, QStringList());
    }

    void guessesAreNamed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("times");
        QTest::addColumn<QString>("warning");
        const QString thirty = "30 frames a second is a guess";
        QTest::newRow("frames-timecode.csv") << sheetFixture("frames-timecode.csv") << "5.4 9" << thirty;

        QTest::newRow("clock-times-seconds.csv")
            << sheetFixture("clock-times-seconds.csv") << "0 20" << "opens at 21:30:00";
        QTest::newRow("a plus") << timed("Time", "5|+2") << "5 2" << "“+2” is written unlike the others";
        QTest::newRow("one point among colons")
            << timed("Time", "0:05|1.05|1:20") << "5 1.05 80" << "“1.05” is written unlike the others";
        QTest::newRow("one time without hours") << timed("Time", "21:30:00|21:30:20|0:45") << "0 20 11700"
                                                << "“0:45” is written unlike the others";
        QTest::newRow("pre-roll") << timed("TC", "00:59:58:00|01:00:05:12") << "0 7.4" << "timecode 59:58";
        QTest::newRow("high frames") << timed("TC", "00:00:05:45") << "5.75" << "60 frames a second";
        QTest::newRow("from hour one") << timed("TC", "01:00:05:12") << "5.4" << "timecode 1:00:00";
        QTest::newRow("midnight") << timed("Time", "23:59:50|00:00:00|00:01:10") << "0 10 80"
                                  << "times of day";
        QTest::newRow("PM") << timed("Time", "9:30 PM|9:30:15 p.m.|10pm") << "0 15 1800" << "times of day";
        QTest::newRow("dates") << timed("Time", "2027-07-04 21:30:00|2027-07-04T21:30:02.5") << "0 2.5"
                               << "times of day";
        QTest::newRow("hh:mm") << timed("Time (hh:mm)", "21:30|21:32") << "0 120" << "times of day";
        QTest::newRow("a spreadsheet's AM")
            << timed("Time", "12:00:05 AM|12:01:10 AM") << "5 70" << "from midnight";
        QTest::newRow("a spreadsheet's hours")
            << timed("Time (mm:ss)", "00:05:00|01:10:00") << "5 70" << "--times seconds";
        QTest::newRow("far apart") << timed("Time", "00:05:12|00:09:00") << "312 540" << "--times frames";
        QTest::newRow("one late cue") << timed("Time", "5:00") << "300" << "--times clock";
        QTest::newRow("a point for the hour")
            << timed("Time", "21.30|21.31") << "21.3 21.31" << "--times clock";
        QTest::newRow("thousands") << timed("Time (ms)", "500|1,500") << "0.5 1.5" << "read as 1500";
        QTest::newRow("beats") << timed("Time (beats)", "4|8") << "4 8" << "no unit that is known";
        QTest::newRow("a slip") << timed("Time", "5|10|99999") << "5 10" << "line 4: the row has no time";
    }

    void guessesAreNamed()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, times);
        QFETCH(const QString, warning);
        QCOMPARE(timesOf(text), times);
        KAMURO_SAYS(imported(text)->warnings.join(u'\n'), warning);
    }

    void ambiguousTimesAreRefusedUntilChosen()
    {
        const QString clock = sheetFixture("clock-times.csv");
        KAMURO_SAYS(timesOf(clock), "“21:30”, look like times of day");
        KAMURO_SAYS(timesOf(clock), "--times clock");
        QCOMPARE(timesOf(clock, {TimeFormat::Clock}), "0 60 120 240");
        QCOMPARE(timesOf(clock, {TimeFormat::Seconds}), "1290 1291 1292 1294");
        KAMURO_SAYS(timesOf(timed("Time", "23:58|23:59|0:01")), "look like times of day");

        const QString fireOne = sheetFixture("fireone-style.csv");
        KAMURO_SAYS(timesOf(fireOne), "look like milliseconds");
        KAMURO_SAYS(timesOf(fireOne), "--times milliseconds");
        QCOMPARE(timesOf(fireOne, {TimeFormat::Milliseconds}), "4.2 8.7 48");
        KAMURO_NEAR(ignitionOfCue(imported(fireOne, {TimeFormat::Milliseconds})->show, 1), 6.5, 1e-6);
        KAMURO_SAYS(timesOf(timed("Time", "1500|4000|9250")), "look like milliseconds");

        KAMURO_SAYS(timesOf(timed("Time", "0.895833|0.896065")), "fractions of a day");
        QCOMPARE(timesOf(timed("Time", "21.30|21.31"), {TimeFormat::Clock}), "0 60");

        const QString hundredths = timed("Time", "00:05:75|12:30:10");
        KAMURO_SAYS(timesOf(hundredths), "end in frames");
        QCOMPARE(timesOf(hundredths, {TimeFormat::Frames}), "5.75 750.1");
    }

    void aChosenFrameRateIsExact()
    {
        QCOMPARE(timesOf(timed("TC", "00:00:05:12"), {.frameRate = 25}), "5.48");
        // Frames 1,800 and 17,982, and without dropped numbers frame 18,000.
        QCOMPARE(timesOf(timed("TC", "00:01:00;02|00;10;00;00|00:10:00:00"), {.frameRate = 30 / 1.001}),
                 "60.06 599.9994 600.6");
        KAMURO_SAYS(timesOf(timed("TC", "00:00:05:27"), {.frameRate = 25}), "“00:00:05:27” cannot be read");
        QCOMPARE(timesOf(timed("TC", "01:00:05:15"), {TimeFormat::Seconds}), "3605.5");
    }
};

const bool sheetTimesTestAdded = addSuite<SheetTimesTest>();

} // namespace kamuro::test

#include "sheet_times_test.moc"
