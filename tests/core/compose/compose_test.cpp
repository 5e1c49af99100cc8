#include "core/compose/compose.h"
#include "core/compose/preset_picker.h"
#include "core/cues/arranging.h"
#include "core/cues/cue_edits.h"
#include "core/format/built_in.h"
#include "core/music/song_edits.h"
#include "core/presets/preset_edits.h"
#include "core/schedule/preset_colors.h"
#include "core/schedule/schedule.h"
#include "core/schedule/validate.h"
#include "core/site/position_edits.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace kamuro::test {

class ComposeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Recordings m_recordings;
    Show m_show = emptyShow();

    static qsizetype countIn(const Show& show, Range seconds)
    {
        const Schedule schedule(show);
        return std::distance(schedule.from(seconds.min), schedule.from(seconds.max));
    }

    static double longestGapIn(const Show& show)
    {
        const Schedule schedule(show);
        double longest = 0;
        double last = schedule.first().time;
        for (const ScheduledCue& cue : schedule.cues())
            longest = std::max(longest, cue.time - std::exchange(last, cue.time));
        return longest;
    }

    /// Each cue of a stretch as its time, its preset in its colours, and its place.
    static QStringList toldIn(const Show& show, Range seconds)
    {
        QStringList told;
        const Schedule schedule(show);
        for (auto cue = schedule.from(seconds.min); cue != schedule.from(seconds.max); ++cue)
            told.append(QStringLiteral("%1 %2 %3").arg(cue->time).arg(cue->preset->name).arg(cue->origin.x));
        told.sort();
        return told;
    }

    Song songOf(const QString& name, const Rhythm& rhythm, double seconds,
                const std::function<double(double)>& loudness)
    {
        writeClicks(m_folder.filePath(name), rhythm.beats, seconds, loudness);
        m_recordings.insert(m_folder.filePath(name), *Recording::decode(m_folder.filePath(name)));
        return {.file = m_folder.filePath(name), .length = seconds, .rhythm = rhythm};
    }

    Show draft(ComposeOptions options = {})
    {
        options.presets = options.presets.isEmpty() ? builtInPresets() : options.presets;
        return *composed(m_show, m_recordings, options);
    }

private slots:
    void initTestCase()
    {
        // Quiet, loud, nearly silent, and loud to the end.
        m_show.music.songs = {songOf("song.wav", {pulse(0, 120, 128)}, 128, [](double time) {
            return time < 32 ? 0.25 : time >= 64 && time < 72 ? 0.01 : 1;
        })};
    }

    void theDraftFollowsTheMusic()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            const Show show = draft({.seed = seed});
            QVERIFY(validate(show));
            QVERIFY(countIn(show, {64.6, 72}) <= 2 && longestGapIn(show) <= 8);
            QVERIFY(countIn(show, {0, 0.1}) >= 5);
            QVERIFY(countIn(show, {32, 56}) > countIn(show, {8, 32}));
            const double finale = std::ranges::find(show.markers, "Finale", &Marker::name)->time;
            for (int start = 0; start + 8 <= finale; ++start)
                QVERIFY(countIn(show, {finale, finale + 8}) > countIn(show, {1.0 * start, start + 8.0}));
            QVERIFY(Schedule(show).overloads().empty() && Schedule(show).start() == 0);
        }
    }

    void everyPositionAndHeightIsUsedOnTheBeat()
    {
        for (const int positions : {1, 2, 5, 32}) {
            const Show draft =
                *composed(withPositionCount(m_show, positions), m_recordings, {.presets = builtInPresets()});
            QVERIFY(draft.patterns.size() > 6 && draft.markers.size() > 5);
            const Show show = writtenOut(draft);
            const Schedule schedule(show);
            for (const Position& position : show.positions)
                QVERIFY(schedule.cuesAt(position.id) > 0);
            const QList<Cue> shells = cuesIn(show, cuesWhere(show, [&](const Cue& cue) {
                                                 return show.preset(cue.preset())->lift.hasFlight();
                                             }));
            QVERIFY(shells.size() > 80);
            QCOMPARE(*snappedToBeats(show, shells), shells);
            const auto [low, high] =
                std::ranges::minmax(shells, {}, [](const Cue& cue) { return *cue.shot()->height; });
            QVERIFY(*high.shot()->height > 1.8 * *low.shot()->height);
            QVERIFY(positions < 5 || mirrored(show, shells).size() > shells.size() * 5 / 4);
            const auto figures = std::ranges::count_if(shells, [&](const Cue& cue) {
                return roleOf(*show.preset(cue.preset())) == PresetRole::Figure;
            });
            QVERIFY(figures >= 1 && figures <= 3);
        }
    }

    void theControlsAreObeyed()
    {
        QVERIFY(2 * countIn(draft({.intensity = 1}), {0, 200}) >
                3 * countIn(draft({.intensity = 0}), {0, 200}));
        const Schedule metals(draft({.colorway = Colorway::GoldAndSilver}));
        for (const ScheduledCue& cue : metals.cues())
            QVERIFY2(std::ranges::max(huesOf(*cue.preset)) <= Hue::Silver, qPrintable(cue.preset->name));
        const Palette palette{{0xff5090}, {0x20d8ff}};
        const Schedule own(draft({.colorway = Colorway::Own, .palette = palette}));
        for (const ScheduledCue& cue : own.cues()) {
            for (const Rgb color : mainColorsOf(*cue.preset))
                QVERIFY2(palette.contains(color), qPrintable(cue.preset->name));
        }
        QCOMPARE(draft({.presets = {builtIn("Pink Heart")}}).presets.size(), 1);
        QVERIFY(toldIn(draft({.seed = 1}), {0, 2}) != toldIn(draft({.seed = 2}), {0, 2}));
    }

    void placedCuesAreKeptInTheClear()
    {
        Show show = *withPreset(m_show, *builtIn("Pink Heart"));
        const Cue heart = newShot(show.presets[0]->id, show.positions[2].id, 45);
        show.cues.put(heart);
        const Show first = *composed(show, m_recordings, {.presets = builtInPresets()});
        const Show second = *composed(first, m_recordings, {.presets = builtInPresets(), .seed = 2});
        for (const Show& draft : {first, second}) {
            QVERIFY(*draft.cues.find(heart.id()) == heart);
            const Schedule schedule(draft);
            QCOMPARE(std::count_if(schedule.from(44), schedule.from(46.5),
                                   [](const ScheduledCue& cue) { return cue.launch.lift.hasHeight(); }),
                     1);
        }
        // The second draft takes the place of the first.
        QCOMPARE(toldIn(second, {0, 200}),
                 toldIn(*composed(show, m_recordings, {.presets = builtInPresets(), .seed = 2}), {0, 200}));
        QCOMPARE(second.presets.size(),
                 composed(show, m_recordings, {.presets = builtInPresets(), .seed = 2})->presets.size());
        QCOMPARE(second.markers.size(), first.markers.size());
        QVERIFY(composed(first, m_recordings, {.presets = builtInPresets(), .keepsOwnCues = false})
                    ->cues.find(heart.id()) == nullptr);
    }

    void aMedleyHasOneFinaleThatEndsOnTheLastStrongBeat()
    {
        // A waltz that stops on the second beat of a bar, and rings on.
        const Song waltz = songOf("waltz.wav", {pulse(0, 150, 70), 3}, 70,
                                  [](double time) { return time < 60.75 ? 1 : 0.03; });
        const Show show =
            *composed(*withSongAdded(m_show, waltz), m_recordings, {.presets = builtInPresets()});
        QCOMPARE(std::ranges::count(show.markers, "Finale", &Marker::name), 1);
        QCOMPARE(std::ranges::find(show.markers, "waltz", &Marker::name)->time, 128.0);
        QCOMPARE(Schedule(show).cues().rbegin()->time, 188.4);
        QVERIFY(longestGapIn(show) <= 8);
    }

    void theFinaleComesBeforeASetEnd()
    {
        Show cut = m_show;
        cut.settings.end = 60;
        const Show show = *composed(cut, m_recordings, {.presets = builtInPresets()});
        QCOMPARE(countIn(show, {57, 200}), 0);
        QVERIFY(countIn(show, {48, 56}) > countIn(show, {34, 42}));
    }

    void aRangeLeavesTheRestAlone()
    {
        const Show first = draft();
        const Show second =
            *composed(first, m_recordings, {.presets = builtInPresets(), .range = Range{40, 60}, .seed = 5});
        QCOMPARE(toldIn(second, {0, 40}) + toldIn(second, {60, 200}),
                 toldIn(first, {0, 40}) + toldIn(first, {60, 200}));
        QVERIFY(countIn(second, {40, 60}) > 10 && toldIn(second, {40, 60}) != toldIn(first, {40, 60}));
    }

    void ownColoursNeedAPalette()
    {
        const Result<Show> draft =
            composed(emptyShow(), {}, {.colorway = Colorway::Own, .presets = builtInPresets()});
        KAMURO_SAYS(draft.error().message, "Add a colour");
    }
};

const bool composeTestAdded = addSuite<ComposeTest>();

} // namespace kamuro::test

#include "compose_test.moc"
