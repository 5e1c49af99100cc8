#include "core/base/rng.h"
#include "core/cues/arranging.h"
#include "core/cues/cue_edits.h"
#include "core/cues/sequence.h"
#include "core/schedule/schedule.h"
#include "core/schedule/validate.h"
#include "core/site/position_edits.h"
#include "core/text/time_text.h"
#include "tests/support/samples.h"
#include "tests/support/sounds.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class ArrangingTest : public QObject {
    Q_OBJECT

    Show m_show;

    Shot at(double time, int position, double angle = 0)
    {
        return {.preset = m_show.presets[0]->id,
                .position = m_show.positions[position].id,
                .time = time,
                .angle = angle};
    }

    /// Each cue as "time x angle".
    QString told(const QList<Cue>& cues)
    {
        QStringList all;
        for (const Shot& cue : shotsIn(cues))
            all.append(
                QStringLiteral("%1 %2 %3").arg(cue.time).arg(m_show.placeOf(cue.position).x).arg(cue.angle));
        return all.join(u", ");
    }

    QList<Cue> laid(const QList<Cue>& cues, const Sequence& sequence)
    {
        return asCues(
            *sequenced(m_show, shotsIn(cues), *routeOf(m_show, shotsIn(cues), sequence.places), sequence));
    }

private slots:
    void init()
    {
        m_show = emptyShow();
        m_show.presets = {builtIn("Red Peony"), builtIn("Gold Willow")};
        m_show.music.songs = {
            {.file = "a", .length = 9, .start = 1, .rhythm = {{0, 0.5, 1, 1.5, 2.1, 2.7, 3.3, 3.9, 4.5}}}};
    }

    void mirroringAddsOnlyMissingTwins()
    {
        const QList<Cue> cues{at(1, 0, 10), at(2, 2), at(3, 1), at(3, 3)};
        m_show = withCues(m_show, cues);
        QCOMPARE(told(mirrored(m_show, cues).mid(4)), "1 180 -10");
    }

    void aSequenceRunsAcrossTheSiteInEachOrder()
    {
        using enum Sequence::Order;
        using Places = Sequence::Places;
        const auto chase = [this](const QList<Cue>& cues, Sequence::Order order,
                                  Places places = Places::All) {
            return told(laid(cues, {.places = places, .order = order, .step = 1, .unit = TimeUnit::Seconds}));
        };
        QCOMPARE(chase({at(5, 4), at(5, 0), at(5, 2)}, Leftward, Places::Own), "5 180 0, 6 0 0, 7 -180 0");
        QCOMPARE(chase({at(5, 0)}, Outward), "5 0 0, 6 -90 0, 6 90 0, 7 -180 0, 7 180 0");
        QCOMPARE(chase({at(5, 0)}, Inward, Places::EveryOther), "5 -180 0, 5 180 0, 6 0 0");
        QCOMPARE(chase({at(5, 0)}, Bouncing, Places::LeftHalf),
                 "5 -180 0, 6 -90 0, 7 0 0, 8 -90 0, 9 -180 0");
        QCOMPARE(chase({at(5, 0)}, Alternating, Places::Middle), "5 -90 0, 5 90 0, 6 0 0");
        QCOMPARE(chase({at(7, 2), at(5, 2), at(6, 2)}, Rightward, Places::Ends),
                 "5 -180 0, 6 180 0, 7 -180 0");
        QCOMPARE(chase({at(5, 0)}, Together, Places::RightHalf), "5 0 0, 5 90 0, 5 180 0");
        QVERIFY(chase({at(5, 0)}, Random) != chase({at(5, 0)}, Rightward));
        // These beats are not steady.
        QCOMPARE(told(laid({at(2, 0)}, {.places = Places::LeftHalf, .step = 1})),
                 "2 -180 0, 2.5 -90 0, 3.1 0 0");
        KAMURO_SAYS(routeOf(m_show, {at(5, 0)}, Places::Picked).error().message, "No position");
    }

    void aSequenceSetsAnglesHeightsAndColours()
    {
        using enum Sequence::Angles;
        Sequence fan{
            .places = Sequence::Places::Own, .order = Sequence::Order::Kept, .angles = Fan, .degrees = 50};
        QCOMPARE(told(laid({at(5, 4), at(6, 0), at(5, 2)}, fan)), "6 -180 -25, 5 0 0, 5 180 25");
        fan.angles = Crossing;
        QCOMPARE(told(laid({at(5, 0), at(5, 1)}, fan)), "5 -180 -25, 5 -180 25, 5 -90 -25, 5 -90 25");
        fan.shots = 3;
        QCOMPARE(told(laid({at(5, 2, 10)}, fan)), "5 0 -15, 5 0 10, 5 0 35");

        using Heights = Sequence::Heights;
        for (const auto& [heights, wanted] : {std::pair(Heights::Arch, "100 175 200 175 100"),
                                              {Heights::Valley, "200 150 100 150 200"},
                                              {Heights::Stairs, "100 125 150 175 200"},
                                              {Heights::Level, "200 200 200 200 200"}}) {
            QStringList found;
            for (const Cue& cue : laid({at(5, 0)}, {.heights = heights, .lowest = 100, .highest = 200}))
                found.append(QString::number(*cue.shot()->height));
            QCOMPARE(found.join(u' '), wanted);
        }
        const QList<Cue> striped = laid({at(5, 0)}, {.colors = {{0xff0000}, {0x0000ff}}});
        QVERIFY(*striped[2].colors().main == Rgb{0xff0000} && *striped[3].colors().main == Rgb{0x0000ff});
        QCOMPARE(idsOf(striped).size(), 5);
    }

    void timesAreSpreadSnappedAndRepeated()
    {
        QCOMPARE(told(spreadInTime(m_show, {at(1, 0), at(2, 1), at(2, 2), at(9, 3)}, 2)),
                 "1 -180 0, 5 -90 0, 5 0 0, 9 90 0");
        QCOMPARE(told(spreadInTime(m_show, {at(1, 4), at(1, 0)}, 2)), "1 -180 0, 3 180 0");
        QCOMPARE(told(*snappedToBeats(m_show, {at(3.2, 2)})), "3.1 0 0");
        QCOMPARE(told(*repeated(m_show, {at(1.1, 2)}, Repeat::EachBar, 9)), "1.1 0 0, 3.2 0 0, 5.6 0 0");
        m_show.music = {};
        KAMURO_SAYS(snappedToBeats(m_show, {at(3, 2)}).error().message, "no beats");
    }

    void positionsComeAndGoWithoutLosingCues()
    {
        m_show = withCues(m_show, {at(1, 4)});
        QCOMPARE(told(withoutPositions(m_show, {m_show.positions[4].id}).cues.toList()), "1 90 0");
        const QList<Position> many = withPositionCount(m_show, 32).sortedPositions();
        for (int index = 0; index < 32; ++index)
            KAMURO_NEAR(many.at(index).x, -180 + 360.0 * index / 31, 0.06);
        QCOMPARE(many[8].name, "Left");
        QCOMPARE(many[23].name, "Right");
        QCOMPARE(withPositionCount(withPositionCount(m_show, 32), 5).positions, m_show.positions);
        Position twin = m_show.positions[0];
        twin.name = " centre";
        KAMURO_SAYS(validate(withPosition(m_show, twin)).error().message, "already a position");
    }

    void aSequenceOfItsOwnResultKeepsItsCount()
    {
        using enum Sequence::Order;
        for (const Sequence::Order order : {Together, Rightward, Outward, Bouncing, Random}) {
            for (const Sequence::Angles angles : {Sequence::Angles::Kept, Sequence::Angles::Crossing}) {
                Sequence sequence{.order = order, .angles = angles, .shots = 3};
                const QList<Cue> first = laid({at(5, 0)}, sequence);
                QCOMPARE(laid(first, sequence).size(), first.size());
                sequence.places = Sequence::Places::Own;
                QCOMPARE(laid(first, sequence).size(), first.size());
            }
        }
    }

    void aScheduleThatFollowsEditsEqualsAFreshOne()
    {
        Schedule followed(m_show);
        for (int step = 0; step < 1500; ++step) {
            const Rng rng(step);
            Shot cue = at(std::floor(100 * rng[0].unit()), step % 5);
            cue.preset = m_show.presets[step % 2]->id;
            if (step % 3 == 2)
                cue.id = m_show.cues[rng[1].bits() % m_show.cues.size()].id();
            step % 9 == 8 ? m_show.cues.remove(cue.id) : m_show.cues.put(cue);
            if (step % 31 == 0) {
                Preset edited = *m_show.presets[step % 2];
                edited.layers[0].burn = 1 + 3 * rng[2].unit();
                edited.lift.time = 1 + rng[3].unit();
                m_show.presets[step % 2] = resolveDefaults(edited);
            }
            if (step == 1400) {
                m_show.patterns = {{.name = "Two", .cues = {at(0, 1), at(1, 2)}}};
                m_show.cues.put(Block{.pattern = m_show.patterns[0].id, .time = 50});
            }
            if (step % 7 == 0)
                followed.follow(m_show);
        }
        followed.follow(m_show);
        const Schedule fresh(m_show);
        QCOMPARE(std::ssize(followed.cues()), m_show.cues.size() + followed.blocks().size());
        QVERIFY(std::ranges::equal(
            followed.cues(), fresh.cues(), [](const ScheduledCue& first, const ScheduledCue& second) {
                return first.cue == second.cue && first.time == second.time &&
                       first.origin == second.origin && first.preset == second.preset &&
                       first.launch == second.launch && first.extent.seconds == second.extent.seconds;
            }));
        QCOMPARE(followed.duration(), fresh.duration());
        QVERIFY(fresh.duration() >= std::ranges::max(fresh.cues(), {}, &ScheduledCue::end).end());
        QCOMPARE(followed.usesOf(m_show.presets[0]->id), fresh.usesOf(m_show.presets[0]->id));
    }

    void timesAreReadAsPeopleWriteThem()
    {
        for (const char* text : {"83.5", "83,5 s", "1:23.5", " 00:01:23.50", "01:23.50s"})
            QCOMPARE(secondsIn(text), 83.5);
        for (const char* text : {"", "1:83", "soon", "1.2.3", "nan"})
            QVERIFY(!secondsIn(text));
    }
};

const bool arrangingTestAdded = addSuite<ArrangingTest>();

} // namespace kamuro::test

#include "arranging_test.moc"
