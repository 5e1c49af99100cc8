#include "core/schedule/flight_cache.h"
#include "core/schedule/framing.h"
#include "core/sim/shell.h"
#include "tests/support/exact_curves.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class ShellTest : public QObject {
    Q_OBJECT

    static std::vector<FlightRef> flightsOf(FlightCache& cache, const std::vector<ShotPart>& shotParts,
                                            WorkerPool& workers)
    {
        std::vector<FlightRef> flights;
        cache.forEachGroup(shotParts, workers, {}, [&](const FlownGroup& group) {
            flights.insert(flights.end(), group.flights.begin(), group.flights.end());
        });
        return flights;
    }

private slots:
    void defaultsFollowTheCalibreTable()
    {
        struct Row {
            int caliber = 0;
            Range lift, height, width;
        };
        for (const Row& row :
             {Row{75, {2.8, 3.0}, {95, 120}, {50, 80}}, Row{100, {3.2, 3.5}, {115, 160}, {105, 130}},
              Row{150, {3.8, 5.0}, {155, 215}, {130, 170}}, Row{200, {4.2, 6.0}, {195, 280}, {200, 240}},
              Row{300, {6.9, 7.1}, {250, 400}, {280, 325}}}) {
            const PresetRef preset =
                presetFrom(QStringLiteral(R"("caliber": %1, "layers": [{}])").arg(row.caliber));
            const Launch launch = launchOf({}, *preset, 0);
            const Flight flight = fly(*preset, launch, Part::Burst);
            QVERIFY(checkRange(launch.liftTime, row.lift, Unit::Seconds));
            QVERIFY(checkRange(flight.burst.y, row.height, Unit::Metres));
            QVERIFY(checkRange(sizeOf(bloomsOf(*preset, launch)[0].places).x, row.width, Unit::Metres));
            // A shell breaks a little before its apex.
            QVERIFY(checkRange(ascentOf(launch).burst.velocity.y, {0, 20}, Unit::Speed));
        }
    }

    void layersShareACentreInWindAndAtAnAngle()
    {
        const PresetRef preset = presetFrom(
            R"("caliber": 150, "layers": [{"shape": "ring"}, {"shape": "ring", "diameter": 40, "drag": 0.09}])");
        const auto blooms = bloomsOf(*preset, launchOf({.angle = 30}, *preset, 10));
        const Points outer = blooms[0].places;
        const Points inner = blooms[1].places;
        QVERIFY(middleOf(outer).x > 5);
        KAMURO_NEAR((middleOf(outer) - middleOf(inner)).length(), 0.0, 0.1);
        for (const Vec3& star : outer)
            KAMURO_NEAR((star - middleOf(outer)).length(), 75.0, 0.1);
    }

    void starsHaveTheirOwnBrightnessAndBurnTime()
    {
        const PresetRef preset = presetFrom(R"("layers": [{"burn": 2, "burnSpread": 0.1}])");
        const Cluster cluster = fly(*preset, launchOf({}, *preset, 0), Part::Burst).clusters.back();
        const StarPacket& packet = cluster.packets.front();
        const auto [shortest, longest] = std::ranges::minmax(packet.burn);
        QVERIFY(shortest >= 1.8F && longest <= 2.2F && longest - shortest > 0.05F);
        // The brightest come first.
        QVERIFY(packet.power.back() > 1.5F * cluster.packets.back().power.front());
    }

    void theBrightnessOfAParentMovesNoChild()
    {
        const auto childrenOf = [](double variety) {
            const PresetRef preset = presetFrom(
                QString(R"("layers": [{"stars": 40, "burn": 1, "variety": %1, "children": [{"stars": 4}]}])")
                    .arg(variety));
            QList<double> heights;
            const std::vector<Bloom> blooms = bloomsOf(*preset, launchOf({}, *preset, 0), 1.6);
            for (const Vec3& place : blooms.back().places)
                heights.append(place.y);
            std::ranges::sort(heights);
            return heights;
        };
        QVERIFY(childrenOf(0.5).size() > 100);
        QCOMPARE(childrenOf(0.1), childrenOf(0.5));
    }

    void aBlockOfEqualStarsLiesAllOverItsCloud()
    {
        const PresetRef preset = presetFrom(R"("layers": [{"stars": 400, "diameter": 100, "variety": 0}])");
        const std::vector<Vec3> places = bloomsOf(*preset, launchOf({}, *preset, 0, 0)).front().places;
        QVERIFY((middleOf({places.begin(), places.begin() + packetStars}) - middleOf(places)).length() < 30);
    }

    void starsGoOutOnTheGround()
    {
        const PresetRef preset = presetFrom(R"("lift": {"height": 20}, "layers": [{"burn": 20}])");
        const Cluster cluster = fly(*preset, launchOf({}, *preset, 0), Part::Burst).clusters.back();
        for (int star = 0; star < packetStars; ++star)
            KAMURO_NEAR(cluster.stateOf(cluster.packets[0], star, cluster.packets[0].life[star]).place.y, 0.0,
                        0.5);
    }

    void theSeedPicksTheHueOnlyIfAsked()
    {
        for (const bool random : {false, true}) {
            const PresetRef preset =
                builtIn("Red Peony")->adjusted([&](Preset& own) { own.randomHue = random; });
            QSet<float> greens;
            for (int seed = 0; seed < 12; ++seed)
                greens.insert(fly(*preset, launchOf({.seed = seed}, *preset, 0), Part::Burst)
                                  .clusters.back()
                                  .packets[0]
                                  .color[1][0]);
            QCOMPARE(greens.size() > 2, random);
        }
    }

    void aCueCanBeAimedAtAPoint()
    {
        const PresetRef preset = builtIn("Red Peony");
        const Vec3 target{-70, 123, 0};
        const Shot cue = aimedAt({}, *preset, 4, target);
        KAMURO_NEAR((ascentOf(launchOf(cue, *preset, 4)).burst.place - target).length(), 0.0, 0.3);
    }

    void anEditRefliesOnlyWhatItTouches()
    {
        Show show = *showFrom(
            R"("cues": [{"time": 5, "preset": "Red Peony"}, {"time": 6, "preset": "Gold Willow"}])");
        WorkerPool workers;
        FlightCache cache;
        const auto before = flightsOf(cache, shotPartsOf(Schedule(show).during(7.5, 7.5), 7.5, 7.5), workers);
        show.editEveryShot([](Shot& cue) { cue.time == 5 ? cue.time = 5.5 : cue.angle = 10; });
        const auto after = flightsOf(cache, shotPartsOf(Schedule(show).during(7.5, 7.5), 7.5, 7.5), workers);
        QVERIFY(after[0] == before[0]);
        QVERIFY(after[1] != before[1]);
    }

    void theCacheStaysWithinItsBudget()
    {
        WorkerPool workers;
        FlightCache cache(1000000);
        for (int seed = 0; seed < 40; ++seed) {
            flightsOf(cache, shotPartsOf(Schedule(soloShow(builtIn("Red Peony"), seed)).during(0, 1), 0, 1),
                      workers);
            QVERIFY(cache.bytes() > 0 && cache.bytes() <= 1000000);
        }
    }

    void aPreparedFlightOutlastsAFullCache()
    {
        WorkerPool workers;
        FlightCache cache(1);
        const Schedule schedule(soloShow(builtIn("Red Peony")));
        const Progress progress;
        workers.forEach(0, {},
                        cache.prepare(shotPartsOf(schedule.during(1, 1), 1, 1), workers.size(), progress));
        flightsOf(cache, {}, workers);
        QVERIFY(cache.bytes() > 0);
        flightsOf(cache, {}, workers);
        QCOMPARE(cache.bytes(), 0U);
    }

    void flightsPastTheCachesRoomAreFlownAndLetGo()
    {
        WorkerPool workers;
        FlightCache cache(100'000, 400'000);
        Show show{.presets = {builtIn("Red Peony")}};
        for (int seed = 0; seed < 40; ++seed)
            show.cues.put(Shot{.preset = show.presets[0]->id, .seed = seed});
        const Schedule schedule(show);
        const std::vector<FlightRef> flights =
            flightsOf(cache, shotPartsOf(schedule.during(1, 1), 1, 1), workers);
        QCOMPARE(
            std::ranges::count_if(flights, [](const FlightRef& flight) { return flight->bytes() > 30'000; }),
            40);
        QVERIFY(cache.bytes() > 400'000 - flights.back()->bytes() && cache.bytes() <= 400'000);
    }

    void aFigureOfManyLinesIsFramedWhole()
    {
        // Long lines in the middle, and specks at the rim.
        form::Drawing logo;
        for (int line = 0; line < 100; ++line)
            logo.strokes.append({{{-0.1, line * 0.002 - 0.1}, {0.1, line * 0.002 - 0.1}}, {}});
        for (const Vec3 corner : {Vec3{1, 1}, {-1, 1}, {1, -1}, {-1, -1}})
            logo.strokes.append({{corner, corner * 0.99}, {}});
        Preset preset{.name = "Logo", .caliber = 200, .layers = {{.shape = {logo}}}};
        preset.layers[0].stars = 2000;
        const Show solo = soloShow(*checkedPreset(preset));
        const Framing framing = solo.settings.framing;
        const ScheduledCue scheduled = Schedule(solo).first();
        const Vec3 middle = Vec3{framing.x, framing.y} - ascentOf(scheduled.launch).burst.place;
        const std::vector<Bloom> blooms = bloomsOf(*scheduled.preset, scheduled.launch);
        for (const Vec3& star : blooms.at(0).places)
            QVERIFY(std::abs(star.x - middle.x) < framing.width / 2 &&
                    std::abs(star.y - middle.y) < framing.height / 2);
    }

    void tooManyLiveStarsAreFound()
    {
        Show show = *showFrom(
            R"("presets": [{"name": "Big", "layers": [{"stars": 20000, "burn": 2, "burnSpread": 0}]}])");
        for (int count = 0; count < 25; ++count)
            show.cues.put(Shot{.preset = show.presets[0]->id, .time = 10});
        QVERIFY(Schedule(show).overloads().empty());
        show.cues.put(Shot{.preset = show.presets[0]->id, .time = 11});
        const auto overloads = Schedule(show).overloads();
        QCOMPARE(overloads.size(), 1U);
        QCOMPARE(overloads[0].min, 11.0);
        QCOMPARE(overloads[0].max, 12.0);
    }
};

const bool shellTestAdded = addSuite<ShellTest>();

} // namespace kamuro::test

#include "shell_test.moc"
