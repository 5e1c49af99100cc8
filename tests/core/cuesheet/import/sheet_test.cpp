#include "core/cues/marker_edits.h"
#include "core/cuesheet/any_file.h"
#include "core/cuesheet/export/sheet_export.h"
#include "core/cuesheet/import/sheet_import.h"
#include "core/document/cue_commands.h"
#include "core/format/built_in.h"
#include "tests/support/editing_state.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace kamuro::test {

class SheetTest : public QObject {
    Q_OBJECT

    static Imported read(const QString& text) { return *importSheet(*sheetOf(text), builtInPresets()); }
    static double ignition(const Show& show, int cue)
    {
        return ignitionOf(*show.cues[cue].shot(), *show.preset(show.cues[cue].preset()));
    }

private slots:
    void fanningOutMovesNoIgnition()
    {
        const Show show = read("Ignition,Effect\n7,Red Peony\n7,Red Peony\n7,Red Peony\n").show;
        QVERIFY(show.cues[0].shot()->angleGuessed && show.cues[0].shot()->angle < 0);
        for (const Shot& cue : shotsIn(show.cues))
            KAMURO_NEAR(ignitionOf(cue, *show.preset(cue.preset)), 7.0, 1e-5);
    }

    void aShellThatIsNamedForACakeFillsItsTubes()
    {
        const Imported mended = *importSheet(*sheetOf("Time,Effect\n5,30mm 19 Shot 24s Insurgent\n"),
                                             builtInPresets(), {{"30mm 19 shot 24s insurgent", "red peony"}});
        const Preset& cake = *mended.show.presets.at(0);
        QVERIFY(cake.caliber == 30 && cake.tubes().size() == 19);
        KAMURO_NEAR(*cake.lift.time + cake.cake.duration, 24.0, 1e-5);
        QCOMPARE(cake.layers[0].color, builtIn("Red Peony")->layers[0].color);
    }

    void aFinaleFileKeepsItsTimes()
    {
        const KamuroFile file = *readAnyFile(fixture("finale.csv"));
        const Show& show = *file.show();
        QCOMPARE(show.cues.size(), 4);
        QCOMPARE(show.cues[0].time(), 86.85);
        for (const auto& [cue, time] : {std::pair(0, 83.5), {1, 1.5}, {2, 30}, {3, 40}})
            KAMURO_NEAR(ignition(show, cue), time, 1e-6);
        QVERIFY(show.cues[2].time() > 33 && show.cues[0].shot()->angle == 12 &&
                show.cues[0].shot()->address == u"2-1-7");
        QCOMPARE(show.placeOf(show.cues[0].shot()->position), (Vec3{40, 0, -30}));
        QCOMPARE(show.preset(show.cues[1].preset())->tubes().size(), 36);
        QCOMPARE(show.preset(show.cues[1].preset())->tubes().last().time, 18.0);
        QVERIFY(show.preset(show.cues[3].preset())->standIn);
        KAMURO_NEAR(show.cues[3].time() + show.preset(show.cues[3].preset())->cake.duration, 40.0 + 25, 1e-5);
        KAMURO_SAYS(file.warnings.join(' '), "line 5: “Neighbor Hater” names no effect");
    }

    void stepsFollowTheCueBeforeAndMoveTheirCues()
    {
        const KamuroFile file = *readAnyFile(fixture("cobra.csv"));
        const Show show = *parseKamuroText(showText(*file.show()))->show();
        QCOMPARE(show.cues.size(), 4);
        const Marker step = show.markers.at(0);
        KAMURO_NEAR(step.time, show.cues[0].time() + extentOf(*show.preset(show.cues[0].preset())).burn,
                    1e-3);
        KAMURO_NEAR(ignition(show, 2), step.time + 5.5, 1e-6);
        KAMURO_SAYS(file.warnings.join(' '), "line 7: an alternate");
        QCOMPARE(show.sortedPositions().last().name, "Channel 10");
        const Show later = withMarker(show, {step.id, step.name, step.time + 10});
        KAMURO_NEAR(ignition(later, 3), step.time + 19, 1e-3);
        QCOMPARE(later.cues[0].time(), show.cues[0].time());
    }

    void untidySheetsGiveTheSameShow_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("semicolons")
            << "Time;Effect;Position;Angle\r\n83,5;3\" Red Peony;A;-7,5\r\n;;;\r\n90;\"Big\" Willow;B;\r\n";
        QTest::newRow("tabs and a title")
            << "Our show, 2027\r\rDESCRIPTION\tTime (s)\tPOS\tangle\r\"3\"\" Red "
               "Peony\"\t1:23.5\tA\t-7.5°\r\"\"\"Big\"\" Willow\"\t00:01:30.00\tB\r";
        QTest::newRow("two lines in a cell")
            << "Time,Effect,Position,Angle\n83.5s,\"3\"\" Red\nPeony\",A,-7.5\n90,\"Big\" Willow,B,";
    }

    void untidySheetsGiveTheSameShow()
    {
        QFETCH(const QString, text);
        QCOMPARE(
            showText(read(text).show),
            showText(
                read("Time,Effect,Position,Angle\n83.5,3\" Red Peony,A,-7.5\n90,\"Big\" Willow,B,\n").show));
        QCOMPARE(read(text).show.cues[1].time(), 90.0);
    }

    void badRowsAreReportedWithTheirLines()
    {
        const Imported imported =
            read("Time,Effect\n1,Red Peony\nsoon,Red Peony\n3,5,Red Peony\n4,\"Gold Comet\n5,Red Peony\n");
        QCOMPARE(imported.show.cues.size(), 3);
        KAMURO_SAYS(imported.warnings.join(' '), "line 3: Burst time: “soon” cannot be read");
        KAMURO_SAYS(imported.warnings.join(' '), "line 4: the row has more cells");
        KAMURO_SAYS(importSheet(*sheetOf("a,b\n1,2\n"), {}).error().message, "no column holds the time");
        const QTemporaryDir folder;
        writeBytes(folder.filePath("a.csv"), "Time,Effect\n1,P\xe4onie\n");
        KAMURO_SAYS(readAnyFile(folder.filePath("a.csv")).error().message, "save it as UTF-8");
    }

    void whatTheSheetLeavesOpenIsGuessedAndMarked()
    {
        const Show show =
            read("Time,Effect,Position\n5,Gold Comet,Board 10\n5,Gold Comet,Board 10\n5,Gold Comet,board 2\n")
                .show;
        QVERIFY(show.sortedPositions().first().name == u"board 2" && show.positions[0].guessed);
        QVERIFY(show.cues[0].shot()->angle < 0 && show.cues[1].shot()->angle == -show.cues[0].shot()->angle &&
                show.cues[0].shot()->angleGuessed && !show.cues[2].shot()->angleGuessed);
    }

    void anotherEffectIsLitAtTheSameTime()
    {
        Document document;
        EditingState state(document, builtIn("Red Peony"));
        document.reset(*readAnyFile(fixture("finale.csv"))->show());
        state.selection.selectCues({document.show().cues[0].id(), document.show().cues[1].id()});
        for (const char* name : {"Nishiki Kamuro", "Gold Comet", "Red Peony"}) {
            changePreset(state.selection, builtIn(name));
            KAMURO_NEAR(ignition(document.show(), 0), 83.5, 1e-5);
            KAMURO_NEAR(ignition(document.show(), 1), 1.5, 1e-5);
        }
        state.presetEditor.editPreset("", [](Preset& preset) {
            preset.lift.time = 6.0;
            return success();
        });
        QCOMPARE(document.show().cues[1].time(), 7.5);
    }

    void anExportReadsBackAsTheSameCues()
    {
        Show named = demoShow();
        named.positions[0].name = "=1+1";
        named.positions[1].name = "3-4";
        for (const Show& show : {named, *readAnyFile(fixture("finale.csv"))->show(),
                                 *readAnyFile(fixture("cobra.csv"))->show()}) {
            const QByteArray first = cueSheetCsv(show);
            QCOMPARE(cueSheetCsv(read(QString::fromUtf8(first.mid(3))).show).split('\n'), first.split('\n'));
        }
        KAMURO_SAYS(cueSheetCsv(named), "\"'=1+1\"");
        KAMURO_SAYS(cueSheetCsv(named), "\"'3-4\"");
    }
};

const bool sheetTestAdded = addSuite<SheetTest>();

} // namespace kamuro::test

#include "sheet_test.moc"
