#include "core/cuesheet/any_file.h"
#include "core/cuesheet/export/sheet_export.h"
#include "tests/support/samples.h"
#include "tests/support/sheets.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTemporaryDir>

namespace kamuro::test {

class SheetColumnsTest : public QObject {
    Q_OBJECT

    static Imported withColumn(const QString& heading, const QString& cell,
                               const QString& effect = "Red Peony")
    {
        return *imported("Time\tEffect\t" + heading + "\n5\t" + effect + '\t' + cell);
    }

private slots:
    void cellsThatMayMeanMoreAreNamed()
    {
        KAMURO_SAYS(imported("Time,Effect,Colour\n5,Red Peony,Blue\n")->warnings.join(u' '),
                    "other colours than its row");
        QCOMPARE(imported("Time,Effect,Colour\n5,Peony,Blue\n")->warnings, QStringList());
        for (const char* several : {"A & B", "All"})
            KAMURO_SAYS(
                imported(QStringLiteral("Time,Effect,Position\n5,Red Peony,") + several)->warnings.join(u' '),
                "the name of one position");
    }

    void heightsHaveUnits()
    {
        KAMURO_NEAR(*imported(sheetFixture("height-feet.csv"))->show.cues[0].shot()->height, 91.44, 1e-9);
        for (const char* heading :
             {"Height [ft]", "Height in feet", "height_ft", "HeightFt", "Height (')", "Burst height, ft."})
            KAMURO_NEAR(*withColumn(heading, "300").show.cues[0].shot()->height, 91.44, 1e-9);
        for (const char* cell : {"300 ft", "300'", "100yd", "91,44 m"})
            KAMURO_NEAR(*withColumn("Height (m)", cell).show.cues[0].shot()->height, 91.44, 1e-9);
        KAMURO_SAYS(withColumn("Height", "400").warnings.join(u' '), "look like feet");
    }

    void calibresHaveUnits()
    {
        QCOMPARE(presetOfCue(imported(sheetFixture("size-inches.csv"))->show, 0).caliber, 150.0);
        for (const auto& [heading, cell, caliber] : {std::tuple("Size in inches", "6", 150.0),
                                                     {"Caliber_in", "20", 500},
                                                     {"Size (\")", "3", 75},
                                                     {"Size in mm", "12", 12},
                                                     {"Size (cm)", "7,5", 75},
                                                     {"Size (mm)", "4\"", 100},
                                                     {"Size", "7.5 cm", 75}})
            QCOMPARE(presetOfCue(withColumn(heading, cell).show, 0).caliber, caliber);
    }

    void anglesAndLengthsHaveUnits()
    {
        QCOMPARE(withColumn("Angle [deg]", "30 L").show.cues[0].shot()->angle, -30.0);
        KAMURO_NEAR(withColumn("Angle (rad)", "0.5").show.cues[0].shot()->angle, 28.648, 1e-3);
        const Show cake = withColumn("Duration (ms)", "20000", "9 Shot Red Peony Cake").show;
        KAMURO_NEAR(lastBreakOfCue(cake, 0) - ignitionOfCue(cake, 0), 20.0, 1e-5);
        KAMURO_NEAR(withColumn("X (ft)", "100").show.positions[0].x, 30.48, 1e-9);
    }

    void shotsAndColoursCount()
    {
        const Show cakes = imported(sheetFixture("shots-column.csv"))->show;
        QCOMPARE(presetOfCue(cakes, 0).tubes().size(), 100);
        QCOMPARE(presetOfCue(cakes, 1).tubes().size(), 9);
        QCOMPARE(presetOfCue(withColumn("No. of shots", "12").show, 0).tubes().size(), 12);
        KAMURO_SAYS(withColumn("Shots", "12", "9 Shot Red Peony Cake").warnings.join(u' '),
                    "12 shots is not used");

        const Show peonies = imported(sheetFixture("colour-column.csv"))->show;
        const Show named = imported("Time,Effect\n5,75mm Blue Peony\n8,75mm Green Peony\n")->show;
        for (const int cue : {0, 1})
            QCOMPARE(presetOfCue(peonies, cue).layers[0].color, presetOfCue(named, cue).layers[0].color);
        QVERIFY(presetOfCue(peonies, 0).layers[0].color != presetOfCue(peonies, 1).layers[0].color);
        QCOMPARE(presetOfCue(withColumn("Colour", "red").show, 0).name, "Red Peony");
    }

    void anExportKeepsShotsAndLengths()
    {
        for (const char* name : {"shots-column.csv", "colour-column.csv", "finale-timing.csv"}) {
            const Show show = imported(sheetFixture(name))->show;
            const QByteArray first = cueSheetCsv(show);
            const Show again = imported(QString::fromUtf8(first.mid(3)))->show;
            QCOMPARE(cueSheetCsv(again).split('\n'), first.split('\n'));
            QCOMPARE(presetOfCue(again, 0).tubes().size(), presetOfCue(show, 0).tubes().size());
        }
    }

    void railsAreAddresses()
    {
        const Show show = imported(sheetFixture("rail-device-count.csv"))->show;
        QCOMPARE(numbersOfCues(show, &Shot::time), "5 5 5 10");
        QVERIFY(show.cues[0].shot()->address == u"A-1" && show.cues[3].shot()->address == u"B-1");
        QCOMPARE(presetOfCue(show, 0).name, "Red Peony");

        const Imported script = *imported(sheetFixture("rail-is-firing-script.csv"));
        KAMURO_NEAR(ignitionOfCue(script.show, 0), 10.0, 1e-6);
        KAMURO_SAYS(script.warnings.join(u' '), "“Time” is taken for the ignition");
        const Show bursts = imported("Burst time,Pin,Rail,Module No,Effect\n10,3,2,1,Red Peony\n")->show;
        QVERIFY(bursts.cues[0].time() == 10 && bursts.cues[0].shot()->address == u"1-2-3");
    }

    void nothingIsDroppedInSilence()
    {
        const QString warnings =
            imported("Our show\nTime,Effect,Price,,Name\n5,Red Peony,12,x,Opener\n")->warnings.join(u'\n');
        KAMURO_SAYS(warnings, "these columns are not used: Price, column 4, Name");
        KAMURO_SAYS(warnings, "line 1: the row is above the header");
        KAMURO_SAYS(withColumn("Name", "Red Peony", "Opener").warnings.join(u' '), "so “Red Peony” is fired");
    }

    void stretchesOfTimeBecomeMarkers()
    {
        const Imported reaper = *imported(sheetFixture("reaper-regions.csv"));
        QCOMPARE(numbersOfCues(reaper.show, &Shot::time), "5 9");
        QVERIFY(reaper.show.markers.size() == 1 && reaper.show.markers[0].name == u"Verse" &&
                reaper.show.markers[0].time == 0);
        QVERIFY(!reaper.show.cues[0].marker());
        KAMURO_SAYS(imported("#,Name,Start\nM1,Red Peony,3.1.00\n").error().message, "bars and beats");

        const Show labels =
            imported("1,500000\t31,500000\tChorus\n\\\t100,0\t900,0\n2,0\t22,0\t9 Shot Red Peony Cake\n")
                ->show;
        QVERIFY(labels.markers.size() == 1 && labels.markers[0].time == 1.5 && labels.cues.size() == 1);
        KAMURO_NEAR(lastBreakOfCue(labels, 0), 22.0, 1e-5);
    }

    void workbooksAndOtherEncodingsSayWhatToDo()
    {
        const QTemporaryDir folder;
        const auto message = [&](const char* name, const QByteArray& bytes) {
            writeBytes(folder.filePath(name), bytes);
            const Result<KamuroFile> file = readAnyFile(folder.filePath(name));
            return file ? QString() : file.error().message;
        };
        const QByteArray archive = readBytes(fixture("sheets/workbook.ods"));
        for (const char* name : {"a.ods", "a.xlsx", "renamed.csv"})
            KAMURO_SAYS(message(name, archive), "XLSX or “CSV UTF-8”");
        KAMURO_SAYS(message("a.xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), "this is a workbook");
        QCOMPARE(message("text.xls", "Time\tEffect\n5\tRed Peony\n"), QString());
        for (const char* cell : {"P\xe4onie", "\x89\xd4\x89\xce"}) {
            const QString said = message("a.csv", QByteArray("Time,Effect\n1,") + cell + '\n');
            KAMURO_SAYS(said, "line 2: this is not Unicode text (not UTF-8)");
            KAMURO_SAYS(said, "“CSV UTF-8”");
        }
    }

    void thePaperFollowsTheLocale()
    {
        const Show show = withColumn("Position", "Left").show;
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale("en_US"));
        QVERIFY(cueSheetPdf(show, "Night").contains("/MediaBox [0 0 612"));
        QLocale::setDefault(QLocale("en_GB"));
        QVERIFY(cueSheetPdf(show, "Night").contains("/MediaBox [0 0 595"));
    }

    void aRemarkCountsTheShotsOfACake()
    {
        const Show show = imported(sheetFixture("sheet-details.csv"))->show;
        QCOMPARE(presetOfCue(show, 0).tubes().size(), 49);
        QCOMPARE(presetOfCue(show, 1).tubes().size(), 16);
    }
};

const bool sheetColumnsTestAdded = addSuite<SheetColumnsTest>();

} // namespace kamuro::test

#include "sheet_columns_test.moc"
