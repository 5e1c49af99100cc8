#include "core/base/files.h"
#include "core/cuesheet/import/marker_import.h"
#include "core/export/sound_export.h"
#include "core/music/rhythm_edits.h"
#include "core/music/song_edits.h"
#include "core/shapes/formula/typed_number.h"
#include "core/store/kamuro_file.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace kamuro::test {

class SongsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static Music twoSongs()
    {
        return {{{.file = "a", .length = 12, .rhythm = {pulse(0.5, 120, 12)}},
                 {.file = "b", .length = 30, .start = 10, .rhythm = {pulse(0.25, 60, 30), 3, 1}}}};
    }

private slots:
    void musicOfVersion1IsOneSong()
    {
        const Music music = readKamuroFile(fixture("format-1/every-field.kshow"))->show()->music;
        QCOMPARE(music.songs.size(), 1);
        QVERIFY(music.songs[0].start > 0 && music.songs[0].fadeOut > 0 &&
                !music.songs[0].rhythm.beats.isEmpty());
    }

    void songsCrossfadeAndAMissingOneIsLeftOut()
    {
        // Each is heard on one side.
        for (const auto& [name, sides] :
             {std::pair("left.wav", "0.4*sin(2000*t)|0"), {"right.wav", "0|0.4*sin(2000*t)"}})
            ffmpeg(
                {"-f", "lavfi", "-i", QStringLiteral("aevalsrc=%1:d=6").arg(sides), m_folder.filePath(name)});
        Show show;
        show.music.songs = {{.file = m_folder.filePath("left.wav")},
                            {.file = m_folder.filePath("right.wav"), .start = 4}};
        const auto heardAt = [&](double time) {
            return strengthOf(
                mixOf(*soundSetupOf(std::make_shared<const Show>(show)), {time - 0.05, time + 0.05}));
        };
        const float full = heardAt(2).left;
        QVERIFY(full > 0.2 && heardAt(2).right == 0 && heardAt(8).left == 0);
        QVERIFY(heardAt(4.3).left > 3 * heardAt(4.3).right && heardAt(5.7).right > 3 * heardAt(5.7).left);
        for (const double time : {4.3, 5.0, 5.7, 8.0})
            KAMURO_NEAR(std::hypot(heardAt(time).left, heardAt(time).right), full, 0.01);

        QVERIFY(QFile::remove(m_folder.filePath("left.wav")));
        KAMURO_NEAR(heardAt(8).right, full, 0.01);
        KAMURO_SAYS(soundSetupOf(std::make_shared<const Show>(show))->problems().join(u' '),
                    "left.wav: there is no such file");
    }

    void eachSongSetsTheBeatUpToTheMiddleOfACrossfade()
    {
        Music music = twoSongs();
        Times times;
        for (const Beat& beat : music.beatsIn({10, 12.5}))
            times.append(beat.time);
        QCOMPARE(times, (Times{10, 10.5, 11, 11.25, 12.25}));
        // A few words over a song change nothing.
        music.songs.append({.file = "c", .length = 3, .start = 3, .rhythm = {{0.1, 0.3}}});
        QCOMPARE(music.nearestBeat(3.1), 3.0);
        QCOMPARE(music.songAt(4)->file, "a");
        KAMURO_SAYS(withSongAdded({.music = music}, {.file = "d", .length = 14'399}).error().message,
                    "limit of 4 hours");
    }

    void timesAreTypedAsBarsAndBeats()
    {
        const BeatGrid grid(twoSongs());
        const auto typed = [&](const char* text) { return typedNumber(text, Unit::Seconds, false, &grid); };
        for (const char* text : {"3|2", " 3 | 2", "b3.2", "Bar 3 beat 2", "5", "0:05"})
            QCOMPARE(typed(text)->number, 5.0);
        QCOMPARE(typed("bar 1")->number, 0.5);
        QCOMPARE(typed("3|2,5")->number, 5.25);
        QCOMPARE(typed("3.2")->number, 3.2);
        QCOMPARE(typed("8|3")->number, 16.25);
        QCOMPARE(grid.textAt(16.25), "8|3");
        KAMURO_SAYS(typed("8|4").error().message, "Bar 8 has the beats 1 to 3");
        KAMURO_SAYS(typed("soon").error().message, "17|3");
        for (const double time : {0.0, 7.3, 11.1, 39.0, 500.0})
            KAMURO_NEAR(grid.timeOf(grid.barAt(time)), time, 1e-9);
    }

    void marksOfOtherProgramsAreRead()
    {
        const auto told = [](const QString& name) {
            QStringList all;
            const Result<ImportedMarkers> read = markersIn(*readText(fixture("sheets/" + name)));
            for (const Marker& mark : read->markers)
                all.append(QStringLiteral("%1 %2").arg(mark.time, 0, 'f', 1).arg(mark.name));
            return all.join(u", ");
        };
        QCOMPARE(told("audacity-labels.txt"), "2.5 Red Peony, 6.0 Gold Willow, 9.3 Blue Peony");
        QCOMPARE(told("reaper-regions.csv"), "0.0 Verse, 5.0 Red Peony, 9.0 Gold Willow");
        QVERIFY(told("premiere-markers.csv").startsWith(u"5.4 Red Peony"));
        QCOMPARE(markersIn("1\t1\tA\r2\t2\tB\r")->markers.size(), 2);

        for (const QStringList& labels : {QStringList{"3", "1", "2", "3", "1"}, QStringList(5, QString())}) {
            QString text;
            for (int index = 0; index < 5; ++index)
                text += QStringLiteral("%1\t%1\t%2\n").arg(0.5 + 0.6 * index, 0, 'f', 6).arg(labels[index]);
            const Result<ImportedMarkers> read = markersIn(text);
            QVERIFY2(read, read ? "" : qPrintable(read.error().message));
            const Rhythm rhythm = marked({.doubtful = true}, read->markers);
            const bool isCounted = !labels.first().isEmpty();
            QVERIFY(rhythm == (Rhythm{{0.5, 1.1, 1.7, 2.3, 2.9}, isCounted ? 3 : 4, isCounted ? 1 : 0}));
        }
    }
};

const bool songsTestAdded = addSuite<SongsTest>();

} // namespace kamuro::test

#include "songs_test.moc"
