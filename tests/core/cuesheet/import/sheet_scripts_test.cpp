#include "core/model/show/names.h"
#include "core/schedule/extent.h"
#include "tests/support/sheets.h"
#include "tests/support/suite.h"

namespace kamuro::test {

/// The scripts of Finale and COBRA.
class SheetScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void endAloneMakesNoScript()
    {
        const Show show = imported(sheetFixture("ends-with-end.csv"))->show;
        QCOMPARE(numbersOfCues(show, &Shot::time), "5 8");
        QCOMPARE(positionNames(show), (QStringList{"Left", "Right"}));
        QCOMPARE(
            imported("Time,Module,Pin,Effect,Angle\n5,1,1,Red Peony,20\nEND\n")->show.cues[0].shot()->angle,
            20.0);
    }

    void settingsMayBeMissing()
    {
        for (const QString& text :
             {sheetFixture("cobra-no-settings-row.csv"),
              QString("1.5,1,1,Red Peony\n4,1,2,Gold Willow\nEND\n"),
              QString("0,1,,0\n1.5,1,1,Red Peony\n4,1,2\nEND\n"),
              QString("#Trigger Channel\n#Event Time,#Channel,#Cue\n1.5,1,1\n4,1,2\n")}) {
            const Show show = imported(text)->show;
            QCOMPARE(show.cues.size(), 2);
            KAMURO_NEAR(ignitionOfCue(show, 0), 1.5, 1e-6);
            KAMURO_NEAR(ignitionOfCue(show, 1), 4.0, 1e-6);
        }
    }

    void aSecondScriptFollowsTheFirst()
    {
        const QString two = sheetFixture("cobra-two-scripts.csv");
        const QString bare = "1,1,,2,,Opening\n1,1,1,Red Peony\n5,1,2,Red Peony\nEND\n"
                             "2,1,,2,,Closing\n1,2,1,Gold Willow\n3,2,2,Gold Willow\nEND\n";
        for (const QString& text : {two, bare}) {
            const Show show = imported(text)->show;
            QVERIFY(show.cues.size() == 4 && show.markers.size() == 1);
            const Marker closing = show.markers.first();
            QCOMPARE(closing.name, "Closing");
            KAMURO_NEAR(closing.time, show.cues[1].time() + extentOf(presetOfCue(show, 1)).burn, 1e-3);
            KAMURO_NEAR(ignitionOfCue(show, 3), closing.time + 3, 1e-6);
            QVERIFY(show.cues[2].marker() == closing.id && !show.cues[1].marker());
        }
    }

    void aLampIsReportedAndNotFired()
    {
        const Imported script = *imported(sheetFixture("cobra-dmx-row.csv"));
        QCOMPARE(script.show.cues.size(), 2);
        KAMURO_NEAR(ignitionOfCue(script.show, 1), 4.0, 1e-6);
        KAMURO_SAYS(script.warnings.join(u' '), "line 5: the row drives a DMX lamp");
        const Imported noted = *imported("#Event Time,#Channel,#Cue\n0:01,1,1,Red Peony\n0:02,,,Music\n");
        QCOMPARE(noted.show.cues.size(), 1);
        KAMURO_SAYS(noted.warnings.join(u' '), "line 3: the row has no channel");
    }

    void aDescriptionMayNameItsPosition()
    {
        const Show show = imported(sheetFixture("cobra-position-suffix.csv"))->show;
        QCOMPARE(positionNames(show), (QStringList{"Left", "Right", "Cake2"}));
        QCOMPARE(namesOf(show.presets), (QStringList{"Blue Peony", "Gold Willow"}));
        QVERIFY(!presetOfCue(show, 2).cake.isCake());
    }

    void eachDeviceHasItsAngle()
    {
        QCOMPARE(numbersOfCues(imported(sheetFixture("finale-combined-angles.csv"))->show, &Shot::angle),
                 "-30 0 30");
        for (const auto& [devices, angles, expected] : {std::tuple("2", "-30,30", "-30 30"),
                                                        {"", "-7,5", "-7.5"},
                                                        {"", "-30°, 0°, 30°", "-30 0 30"},
                                                        {"2", "-7,5 7,5", "-7.5 7.5"},
                                                        {"2", "10", "10 10"}}) {
            const QString text =
                QStringLiteral("Time\tEffect\tQty\tAngles\n5\tRed Peony\t%1\t%2").arg(devices, angles);
            QCOMPARE(numbersOfCues(imported(text)->show, &Shot::angle), expected);
        }
    }

    void finaleTimingIsKept()
    {
        const Imported script = *imported(sheetFixture("finale-timing.csv"));
        const Show& show = script.show;
        QCOMPARE(numbersOfCues(show, &Shot::time), "2.5 40 50 50 50 55 55 60 65 73 74 75");
        QCOMPARE(numbersOfCues(show, &Shot::angle), "0 0 -45 0 45 -45 45 -30 -30 0 0 0");
        KAMURO_NEAR(lastBreakOfCue(show, 0), 25.0, 1e-6);
        KAMURO_NEAR(ignitionOfCue(show, 1), 40.0, 1e-6);
        for (const int shell : {9, 10, 11}) {
            QCOMPARE(presetOfCue(show, shell).tubes().size(), 1);
            KAMURO_NEAR(ignitionOfCue(show, shell), 70.0, 1e-6);
        }
        QCOMPARE(show.placeOf(show.cues[8].shot()->position), (Vec3{10, 80, 0}));
    }

    void thePanSaysToWhichSideARepeatedTiltLeans()
    {
        const Show show =
            imported("Ignition Event Time,Effect Name,Angles,Coordinates\n"
                     "1,Gold Comet,30,0 0 0 0 0 0 -90 30 0\n2,Gold Comet,30,0 0 0 0 0 0 90 30 0\n"
                     "3,Gold Comet,,0 0 0 0 0 0 0 30 0\n")
                ->show;
        QCOMPARE(numbersOfCues(show, &Shot::angle), "-30 30 0");
    }

    void eachRowOfAChainIsItsOwnShell()
    {
        const QString row = "70,7,%1,2s Green Peony + Red Peony Chain\n";
        const Show show = imported("Ignition Event Time,Chain Identifier,Device Delay,Effect Name\n" +
                                   row.arg(0) + row.arg(2))
                              ->show;
        QCOMPARE(namesOf(show.presets), (QStringList{"Green Peony", "Red Peony"}));
    }

    void aCakeMayBeShorterThanItsLift()
    {
        const Imported script = *imported("Ignition Event Time,Duration,Prefire Delay,Effect Name\n"
                                          "10,1.7,3,12 Shot Gold Palm Cake\n20,9,2,12 Shot Gold Palm Cake\n"
                                          "30,9,3,12 Shot Gold Palm Cake\n");
        KAMURO_NEAR(lastBreakOfCue(script.show, 0), 13.0, 1e-6);
        KAMURO_NEAR(lastBreakOfCue(script.show, 1), 29.0, 1e-6);
        KAMURO_NEAR(lastBreakOfCue(script.show, 2), 39.0, 1e-6);
        KAMURO_SAYS(script.warnings.join(u' '), "shorter than its lift");
    }

    void aPositionIsPitchedAndThenRolled()
    {
        const Show show = imported(sheetFixture("finale-pitch-and-roll.csv"))->show;
        const QList<std::pair<double, double>> turns{{45, 45}, {30, 30}, {90, 45}, {0, 30}, {30, 0}};
        for (int cue = 0; const auto& [pitch, roll] : turns) {
            const Shot& shot = *show.cues[cue++].shot();
            const double up = std::cos(radians(pitch));
            const Vec3 wanted{-up * std::sin(radians(roll)), up * std::cos(radians(roll)),
                              std::sin(radians(pitch))};
            KAMURO_NEAR((tubeDirection(shot.angle, shot.pitch) - wanted).length(), 0.0, 0.01);
        }
    }
};

const bool sheetScriptsTestAdded = addSuite<SheetScriptsTest>();

} // namespace kamuro::test

#include "sheet_scripts_test.moc"
