#include "core/base/files.h"
#include "core/cuesheet/import/marker_import.h"
#include "core/music/rhythm_edits.h"
#include "tests/support/samples.h"
#include "tests/support/sheets.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class MarkerImportTest : public QObject {
    Q_OBJECT

    static QString told(const QString& text, std::optional<double> frameRate = {})
    {
        const Result<ImportedMarkers> read = markersIn(text, frameRate);
        QStringList all;
        for (const Marker& marker : read ? read->markers : QList<Marker>())
            all.append(QStringLiteral("%1 %2").arg(marker.time).arg(marker.name));
        return all.join(u", ");
    }

private slots:
    void listsAreReadAsPeopleWriteThem()
    {
        QCOMPARE(told(sheetFixture("marks-audition.csv")), "1.5 Intro, 8.25 Chorus, 12 Drop");
        QCOMPARE(told(sheetFixture("marks-spaces.txt")), "1.2 Red Peony, 4.5 Gold Willow, 9 Blue Peony");
        QCOMPARE(told(sheetFixture("marks-hms.txt")), "5 Red Peony, 70.5 Gold Willow");
        QCOMPARE(told(sheetFixture("marks-typed.txt")), "0 Intro, 35 Gold Willow, 80 Finale");
        QCOMPARE(told(sheetFixture("marks.srt")), "1.2 Chorus, 4.5 Drop, 9 End");
        QCOMPARE(told("[0:12] - Verse\r\n\r\n[1:02] – 3 salutes\r\n"), "12 Verse, 62 3 salutes");
    }

    void numberedBeatsBringTheirBars()
    {
        const auto rhythmOf = [](const char* name) {
            return marked({}, markersIn(sheetFixture(name))->markers);
        };
        QCOMPARE(rhythmOf("marks-waltz.txt").beatsPerBar, 3);
        const Rhythm late = rhythmOf("marks-beat-bar.txt");
        QVERIFY(late == (Rhythm{late.beats, 4, 2}));
    }

    void framesNeedARateUnlessSomeAreDropped()
    {
        const QString premiere = sheetFixture("marks-premiere-25fps.csv");
        QVERIFY(markersIn(premiere)->needsFrameRate && !markersIn(premiere, 25)->needsFrameRate);
        QCOMPARE(told(premiere, 25), "1.48 Intro, 8.96 Chorus");
        const QString dropped = "Marker Name\tIn\nDrop\t00;09;00;02\n";
        QVERIFY(!markersIn(dropped)->needsFrameRate);
        QCOMPARE(told(dropped), "540.007 Drop");
    }
};

const bool markerImportTestAdded = addSuite<MarkerImportTest>();

} // namespace kamuro::test

#include "marker_import_test.moc"
