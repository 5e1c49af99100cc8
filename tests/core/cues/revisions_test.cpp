#include "core/cues/color_edits.h"
#include "core/cues/pattern_edits.h"
#include "core/cues/selecting.h"
#include "core/cues/time_edits.h"
#include "core/schedule/preset_colors.h"
#include "core/schedule/validate.h"
#include "core/site/camera_edits.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class RevisionsTest : public QObject {
    Q_OBJECT

    static constexpr Rgb red{0xff1030};
    static constexpr Rgb green{0x10ff70};
    static constexpr Rgb blue{0x3850ff};
    Show m_show;

    Shot at(double time, int preset = 0) const
    {
        return {.preset = m_show.presets[preset]->id, .position = m_show.positions[2].id, .time = time};
    }

    /// The times of the bursts, the markers and the camera keys, and the stretches of the songs.
    static QString timesIn(const Result<Show>& show)
    {
        if (const Result<> result = show ? validate(*show) : show.error(); !result)
            return result.error().message;
        QString told;
        const Schedule schedule(*show);
        for (const ScheduledCue& cue : schedule.cues())
            told += QStringLiteral("%1 ").arg(cue.time);
        for (const Marker& marker : show->markers)
            told += QStringLiteral("m%1 ").arg(marker.time);
        for (const CameraKey& key : show->settings.camera.keys)
            told += QStringLiteral("k%1 ").arg(key.time);
        for (const Song& song : show->music.songs)
            told += QStringLiteral("s%1-%2/%3 ").arg(song.span().min).arg(song.span().max).arg(song.in);
        return told.trimmed();
    }

private slots:
    void init()
    {
        // Bars of 2 s, and then a waltz with bars of 3 s.
        m_show = emptyShow();
        m_show.presets = {builtIn("Red Peony"), builtIn("Red Peony with Green Pistil"),
                          builtIn("Gold Comet")};
        m_show.music.songs = {{.file = "a", .length = 20, .rhythm = {pulse(0, 120, 20)}},
                              {.file = "b", .length = 60, .start = 20, .rhythm = {pulse(0, 60, 60), 3}}};
        m_show = withCues(m_show, {at(4), at(8.5), at(18.5), at(27)});
        m_show.markers = {{.time = 4}, {.time = 26}};
        m_show = withPoseAt(withPoseAt(m_show, 2, {}), 26, {});
    }

    void insertedBarsKeepEverythingOnItsBeat()
    {
        QCOMPARE(timesIn(withTimeInserted(m_show, {8.1, 2})), "4 12.5 24 33 m4 m32 k2 k32 s0-20/0 s20-80/0");
        const Result<Show> cut = withTimeInserted(m_show, {8, 2, TimeUnit::Bars, true});
        QCOMPARE(timesIn(cut), "4 12.5 22.5 31 m4 m30 k2 k30 s0-8/0 s12-24/8 s24-84/0");
        QCOMPARE(BeatGrid(cut->music).textAt(12.5), "7|2");
        QCOMPARE(timesIn(withTimeInserted(m_show, {4, 1.25, TimeUnit::Seconds})),
                 "5.25 9.75 19.75 28.25 m5.25 m27.25 k2 k27.25 s0-20/0 s20-80/0");
        KAMURO_SAYS(timesIn(withTimeInserted(m_show, {8, 14'390, TimeUnit::Seconds})), "limit of 4 hours");
    }

    void removedTimeTakesWhatIsInIt()
    {
        QCOMPARE(timesIn(withTimeRemoved(m_show, {4, 2})), "4.5 14.5 21 m20 k2 k20 s0-20/0 s20-80/0");
        QCOMPARE(timesIn(withTimeRemoved(m_show, {18, 5, TimeUnit::Seconds, true})),
                 "4 8.5 22 m4 m21 k2 k21 s0-18/0 s18-75/3");
        const TimeSpan span{8, 3, TimeUnit::Bars, true};
        QCOMPARE(firings(*withTimeRemoved(*withTimeInserted(m_show, span), span)), firings(m_show));
    }

    void aBlockThatIsCutComesApart()
    {
        const Show blocked = withNewPattern(m_show, {m_show.cues[0].id(), m_show.cues[1].id()}, "Two")->show;
        QCOMPARE(timesIn(withTimeInserted(blocked, {6, 1})), timesIn(withTimeInserted(m_show, {6, 1})));
        QVERIFY(std::ranges::any_of(withTimeInserted(blocked, {4, 1})->cues, &Cue::isBlock));
        const Show nested = withNewPattern(blocked, idsOf(blocked.cues.toList()), "All")->show;
        QCOMPARE(std::ranges::count_if(withTimeInserted(nested, {12, 1})->cues, &Cue::isBlock), 1);
    }

    void aSectionMovesAlongTheBeats()
    {
        QCOMPARE(timesIn(withSectionMoved(m_show, m_show.markers[1].id, 16)),
                 "4 8.5 16.5 18.5 m4 m16 k2 k16 s0-20/0 s20-80/0");
        QCOMPARE(timesIn(withSectionMoved(m_show, m_show.markers[0].id, 6)),
                 "6 10.5 21 27 m6 m26 k2 k26 s0-20/0 s20-80/0");
    }

    void aSelectionIsStretchedOrEndedAtATime()
    {
        const Placed placed = *withNewPattern(m_show, {m_show.cues[0].id(), m_show.cues[1].id()}, "Two");
        const Schedule schedule(placed.show);
        const QList<Cue> block = cuesIn(placed.show, placed.cues);
        QVERIFY(timesIn(withCues(placed.show, *stretchedTo(schedule, block, 13))).startsWith(u"4 13 18.5"));
        QVERIFY(timesIn(withCues(placed.show, *endedAt(schedule, block, 13))).startsWith(u"8.5 13 18.5"));
        KAMURO_SAYS(endedAt(schedule, block, 2).error().message, "before the show");
        KAMURO_SAYS(stretchedTo(schedule, block, 2).error().message, "after the first");
    }

    void aColourIsReplacedInASelectionOrEverywhere()
    {
        QList<Cue> cues{at(4), at(5, 1), at(6), at(7, 2)};
        cues[2].shot()->colors.main = green;
        cues[3].shot()->colors.main = red;
        m_show.cues = {};
        const Placed placed = *withNewPattern(withCues(m_show, cues), idsOf(cues), "Four");
        Block other = *copiesOf({placed.show.cues[0]}).first().block();
        other.time = 10;
        other.colors.swaps = {green, red};
        const Show show = withCues(placed.show, {other});
        const auto namesIn = [](const Show& any) {
            return firings(any).remove(QRegularExpression("\\d+ | 0"));
        };
        const QString first = "Red Peony, Red Peony with Green Pistil, Green Peony, Red Comet, ";
        QCOMPARE(namesIn(show), first + "Red Peony, Red Peony with Red Pistil, Red Peony, Red Comet");

        const QString second = "Blue Peony, Blue Peony with Blue Pistil, Blue Peony, Blue Comet";
        QCOMPARE(namesIn(withColorReplaced(show, {other.id}, red, blue)), first + second);
        const Show all = *withColorReplaced(show, red, blue);
        QCOMPARE(namesIn(all), QString(first).replace("Red", "Blue") + second);
        QCOMPARE(all.presets.size(), 3);
        QCOMPARE(all.presets[0]->name, "Blue Peony");
        for (const CueGroup& group : groupsBy(Trait::Color, Schedule(all)))
            QVERIFY(group.name != u"Red");
    }

    void cuesAreGroupedByEachTrait()
    {
        Shot comet = at(9, 2);
        comet.position = m_show.positions[0].id;
        const Schedule schedule(withCues(m_show, {comet, at(10, 1)}));
        const auto told = [&](Trait trait) {
            QStringList all;
            for (const CueGroup& group : groupsBy(trait, schedule))
                all.append(QStringLiteral("%1 %2").arg(group.name).arg(group.cues.size()));
            return all.join(u", ");
        };
        QCOMPARE(told(Trait::Preset), "Gold Comet 1, Red Peony 4, Red Peony with Green Pistil 1");
        QCOMPARE(told(Trait::Color), "Red 5, Gold 1, Green 1");
        QCOMPARE(told(Trait::Position), "Far left 1, Centre 5");
        QVERIFY(groupsBy(Trait::Caliber, schedule).first().cues == CueSet{comet.id});

        const auto matching = [&](const CueQuery& query) { return cuesMatching(query, schedule).fired; };
        QCOMPARE(matching({"RED cen"}), 5);
        QCOMPARE(matching({"red -pistil"}), 4);
        QCOMPARE(matching({"red left"}), 0);
        QCOMPARE(matching({"eony"}), 0);
        QCOMPARE(matching({.values = {{Trait::Color, {"Gold", "Green"}}}}), 2);
        QCOMPARE(matching({"peony", {{Trait::Color, {"Gold", "Green"}}}}), 1);

        const Show blocked = withNewPattern(schedule.show(), {comet.id, m_show.cues[0].id()}, "Mixed")->show;
        const CueGroup left = groupsBy(Trait::Position, Schedule(blocked)).first();
        QVERIFY(left.cues.isEmpty() && left.mixedBlocks.size() == 1);
        const Placed freed = withMatchesFreed(blocked, {.values = {{Trait::Position, {left.name}}}});
        QCOMPARE(firings(withoutCues(freed.show, freed.cues)),
                 firings(withoutCues(schedule.show(), {comet.id})));
    }

    void aCameraKeyThatLandsOnAnotherTakesItsPlace()
    {
        const CameraKey moved{{}, CameraKeyId::fresh(), 12};
        Show show = withCameraKeys(emptyShow(), {moved, CameraKey{{}, CameraKeyId::fresh(), 22}});
        show.markers = {{.name = "A", .time = 10}, {.name = "B", .time = 15}};
        const CameraKeys keys = withSectionMoved(show, show.markers[0].id, 20).settings.camera.keys;
        QVERIFY(keys.size() == 1 && keys[0].id == moved.id);
    }
};

const bool revisionsTestAdded = addSuite<RevisionsTest>();

} // namespace kamuro::test

#include "revisions_test.moc"
