#include "core/compose/color_schemes.h"
#include "core/compose/compose.h"
#include "core/compose/pattern_maker.h"
#include "core/compose/preset_picker.h"
#include "core/cues/arranging.h"
#include "core/cues/cue_edits.h"
#include "core/cues/marker_edits.h"
#include "core/cuesheet/export/totals.h"
#include "core/format/built_in.h"
#include "core/model/preset/effect_kind.h"
#include "core/music/rhythm_edits.h"
#include "core/music/song_edits.h"
#include "core/presets/preset_edits.h"
#include "core/render/renderer.h"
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
        for (const ScheduledCue& cue : schedule.cues()) {
            // The song's silence stays dark.
            longest = std::max(longest, last < 64 && cue.time >= 72 ? 0 : cue.time - last);
            last = cue.time;
        }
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

    /// The share of the picture in which stars and sparks are dense, without glow and smoke.
    static double filledShare(Show show, double time)
    {
        constexpr int reach = 4;
        show.settings.glow = 0;
        show.settings.smoke = 0;
        const QImage picture = Renderer()
                                   .render(RenderSetup::of(std::make_shared<const Show>(show), {480, 270},
                                                           Background::Transparent),
                                           time)
                                   .convertToFormat(QImage::Format_Alpha8);
        int filled = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                int alpha = 0;
                for (int row = std::max(0, y - reach); row <= std::min(picture.height() - 1, y + reach);
                     ++row)
                    alpha += std::reduce(picture.scanLine(row) + std::max(0, x - reach),
                                         picture.scanLine(row) + std::min(picture.width(), x + reach + 1), 0);
                filled += alpha > 40 * (2 * reach + 1) * (2 * reach + 1) ? 1 : 0;
            }
        }
        return static_cast<double>(filled) / (picture.width() * picture.height());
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
            QVERIFY(countIn(show, {63, 72}) == 0 && longestGapIn(show) <= 8);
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

    void theLastWallAndTheAccentsLandOnHitsOffTheBeat()
    {
        // Soft clicks on the beats, three chords between them, and an echo after the last.
        const Times chords{21.23, 40.71, 61.37};
        Show show = emptyShow();
        show.music.songs = {songOf("chords.wav", {pulse(0, 120, 70)}, 70, [&](double time) {
            const bool sounds = std::ranges::any_of(
                chords, [time](double chord) { return time >= chord && time < chord + 0.6; });
            return sounds ? 1 : time > 62 ? 0.1 : 0.3;
        })};
        const Show draft = *composed(show, m_recordings, {.presets = builtInPresets()});
        for (const double chord : chords)
            QVERIFY(countIn(draft, {chord - 0.02, chord + 0.02}) >= 5);
        for (int step = 0; step < 200; ++step)
            QVERIFY(countIn(draft, {61.45 + 0.05 * step, 61.5 + 0.05 * step}) < 5);

        // The user's hits count, and not those of the recording.
        show.music.songs[0].rhythm =
            withHitToggled(withHitToggled(show.music.songs[0].rhythm, 61.37, 0.05), 30.2, 0.05);
        const Show edited = *composed(show, m_recordings, {.presets = builtInPresets()});
        QVERIFY(countIn(edited, {30.19, 30.21}) >= 3 && countIn(edited, {40.69, 40.73}) == 0);
    }

    void aPassageThatReturnsGetsItsMotifAgainAndGrows()
    {
        Show show = emptyShow();
        show.music.songs = {songOf("chorus.wav", {pulse(0, 120, 120)}, 120, [](double time) {
            return static_cast<int>((time + 8) / 16) % 2 == 0 ? 0.3 : 1;
        })};
        const Show draft = *composed(show, m_recordings, {.presets = builtInPresets()});
        const auto chorusAt = [&](double time) {
            const auto isIt = [time](const Cue& cue) { return cue.isBlock() && cue.time() == time; };
            return *draft.pattern(cuesIn(draft, cuesWhere(draft, isIt)).value(0).pattern());
        };
        QVERIFY(chorusAt(40).name.startsWith(chorusAt(8).name));
        QVERIFY(chorusAt(72).cues.size() > chorusAt(8).cues.size());
    }

    void anotherTakeChangesOneSectionAsItsMarkerSays()
    {
        Show first = draft();
        Marker& marker = *std::ranges::find(first.markers, 32.0, &Marker::time);
        const Range seconds = sectionOf(marker, first.markers);
        const auto take = [&] {
            return *composed(first, m_recordings,
                             {.presets = builtInPresets(), .seed = 9, .section = marker.id});
        };
        const Show second = take();
        QCOMPARE(toldIn(second, {0, 32}) + toldIn(second, {seconds.max, 200}),
                 toldIn(first, {0, 32}) + toldIn(first, {seconds.max, 200}));
        QVERIFY(toldIn(second, seconds) != toldIn(first, seconds) && second.markers == first.markers);

        marker.colors = {{0x20d8ff}};
        marker.intensity = 0.1;
        const Schedule calm(take());
        QVERIFY(countIn(calm.show(), seconds) < countIn(second, seconds));
        for (auto cue = calm.from(seconds.min); cue != calm.from(seconds.max); ++cue)
            QVERIFY(mainColorsOf(*cue->preset).first() == Rgb{0x20d8ff});

        marker.role = SectionRole::MyFigure;
        first = *withPreset(first, *presetFrom(R"("layers": [{"shape": "text"}])"));
        const Marker figure = *std::ranges::find(first.markers, 32.0, &Marker::time);
        const Show shown =
            *composed(first, m_recordings, {.presets = builtInPresets(), .section = figure.id});
        QCOMPARE(Schedule(shown).usesOf(first.presets.last()->id), 1);

        // A whole new draft keeps a section that the user has changed.
        Marker dark = figure.movedTo(32);
        dark.role = SectionRole::Blackout;
        QCOMPARE(
            countIn(*composed(withMarker(first, dark), m_recordings, {.presets = builtInPresets()}), seconds),
            0);
    }

    void groupsFireOnlyWhatTheyMayAndTheFinaleFillsThePicture()
    {
        Show site = *fixtureShow("blocks/barges.kshow");
        site.music = m_show.music;
        site = withGroup(site, {.name = "Barge 2", .cakes = false, .caliber = 100});
        for (int seed = 1; seed <= 3; ++seed) {
            const Show show = *composed(site, m_recordings,
                                        {.presets = builtInPresets(), .seed = seed, .keepsOwnCues = false});
            const Schedule schedule(show);
            QSet<EffectKind> kinds;
            for (const ScheduledCue& cue : schedule.cues()) {
                const QString group = show.position(cue.position)->group;
                const EffectKind kind = kindOf(*cue.preset);
                kinds.insert(kind);
                QVERIFY(group != u"Bridge" || (kind != EffectKind::Shell && kind != EffectKind::Cake));
                QVERIFY(group != u"Barge 2" || (cue.preset->caliber <= 100 && kind != EffectKind::Cake));
            }
            QCOMPARE(kinds.size(), 5);
            const double end = schedule.cues().rbegin()->time;
            for (int after = -2; after <= 2; ++after)
                KAMURO_NEAR(filledShare(show, end + after), 0.75, 0.25);
        }
        for (const double time : {112, 113, 114, 115, 116})
            KAMURO_NEAR(filledShare(demoShow(), time), 0.75, 0.25);
    }

    void noExampleMustBeLitBeforeItStarts()
    {
        for (const QString& name : exampleNames())
            QVERIFY2(Schedule(exampleShow(name)).litEarly().empty(), qPrintable(name));
    }

    void theDemoOpensOnFiguresOfFire()
    {
        const Schedule schedule(demoShow());
        const auto isFigure = [](const ScheduledCue* cue) {
            return cue->preset->layers.front().shape.isFigure();
        };
        QVERIFY(std::ranges::count_if(schedule.during(2.5, 2.5), isFigure) >= 3);
        QVERIFY(schedule.overloads().empty());
    }

    void noVariedShowClosesInGreen()
    {
        for (int seed = 0; seed < 20; ++seed)
            QVERIFY(hueOf(schemesOf({.seed = seed}, {}, Rng(seed)).last().lead) != Hue::Green);
    }

    void theShowsPaletteIsUsed()
    {
        Show show = m_show;
        show.settings.palette = {{0xff5090}, {0x20d8ff}};
        Show patterns = builtInPatterns(show);
        patterns.cues.put(Block{.pattern = patterns.patterns.last().id, .time = 10});
        for (const Show& made : {patterns, *composed(show, m_recordings, {.presets = builtInPresets()})}) {
            const Schedule schedule(made);
            QVERIFY(std::ranges::all_of(schedule.cues(), [&](const ScheduledCue& cue) {
                return show.settings.palette.contains(mainColorsOf(*cue.preset).first());
            }));
        }
    }

    void composingCanBeCancelled()
    {
        KAMURO_SAYS(composed(m_show, m_recordings, {.presets = builtInPresets()},
                             Progress([](double done) { return done < 0.3; }))
                        .error()
                        .message,
                    "cancelled");
    }

    void aDraftKeepsToABudgetOrANumberOfShells()
    {
        KAMURO_NEAR(totalsOf(Schedule(draft({.mostShells = 150}))).shellsOver(0), 135, 15);
        KAMURO_SAYS(
            composed(m_show, m_recordings, {.presets = builtInPresets(), .budget = 3000}).error().message,
            "no price");
        Show priced = m_show;
        priced.prices = {{50, 1}, {300, 20}};
        KAMURO_NEAR(
            totalsOf(Schedule(*composed(priced, m_recordings, {.presets = builtInPresets(), .budget = 3000})))
                .all.cost,
            2700, 300);
    }
};

const bool composeTestAdded = addSuite<ComposeTest>();

} // namespace kamuro::test

#include "compose_test.moc"
