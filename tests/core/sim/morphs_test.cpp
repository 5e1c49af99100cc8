#include "core/cues/countdown.h"
#include "core/cues/cue_edits.h"
#include "core/describe/describe.h"
#include "core/format/kamuro_text.h"
#include "core/schedule/extent.h"
#include "core/schedule/schedule.h"
#include "core/sim/figures/matching.h"
#include "core/sim/figures/nearest_places.h"
#include "core/sim/shell.h"
#include "tests/support/exact_curves.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/watched.h"
#include <numeric>

namespace kamuro::test {

class MorphsTest : public QObject {
    Q_OBJECT

    static QString fileOf(const QString& layer)
    {
        return R"({"format": "kamuro-presets", "version": 3, "presets": [{"name": "A", "caliber": 200, "layers": [{)" +
               layer + "}]}]}";
    }

    static Points printedStars(const QString& layer, double seconds)
    {
        Program program;
        writeBytes(program.file("a.kpreset"), fileOf(layer).toUtf8());
        program.run({"stars", "a.kpreset", "--at", QString::number(seconds)});
        return pointsOfCsv(program.output());
    }

    static Points ring(double diameter)
    {
        return scaledTo(curvePoints([](double t) { return Vec3{std::cos(t), std::sin(t)}; }), diameter);
    }

    static double meanWay(const Points& from, const Points& to, const std::vector<int>& partners)
    {
        double sum = 0;
        for (std::size_t star = 0; star < from.size(); ++star)
            sum += (from[star] - to[partners[star]]).length();
        return sum / static_cast<double>(from.size());
    }

    /// The least mean way of any matching.
    static double bestWay(const Points& from, const Points& to)
    {
        std::vector<double> distances;
        for (const Vec3 start : from) {
            for (const Vec3 end : to)
                distances.push_back((start - end).length());
        }
        return meanWay(from, to, cheapestAssignment(distances, static_cast<int>(from.size())));
    }

    /// The furthest that a star of either set is from the nearest of the other.
    static double gapBetween(const Points& first, const Points& second)
    {
        double gap = 0;
        for (const auto& [own, others] : {std::pair(&first, &second), std::pair(&second, &first)}) {
            for (const Vec3 star : *own) {
                const auto distance = [star](Vec3 other) { return (other - star).length(); };
                gap = std::max(gap, distance(std::ranges::min(*others, {}, distance)));
            }
        }
        return gap;
    }

    static QString chain(const char* way)
    {
        return QString(
                   R"("shape": "heart", "diameter": 150, "stars": 90, "bloom": 1.5, "hold": 1, "morphs": [)"
                   R"({"shape": "ring", "diameter": 120, "stars": 140, "duration": 1.5, "way": "%1"}, {"shape": "heart", "diameter": 80, "stars": 50}])")
            .arg(way);
    }

private slots:
    void eachFigureIsTrueWhileItHolds()
    {
        const std::vector<std::tuple<double, Points, int>> holds{{1.5, scaledTo(heartPoints(), 150), 90},
                                                                 {4, ring(120), 140},
                                                                 {6.5, scaledTo(heartPoints(), 80), 50}};
        for (const char* way : {"flow", "swirl", "burst"}) {
            for (const auto& [formed, curve, count] : holds) {
                for (const double held : {0.02, 0.98}) {
                    const Points stars = printedStars(chain(way), formed + held);
                    QCOMPARE(std::ssize(stars), count);
                    KAMURO_NEAR(worstMiss(stars, curve) / sizeOf(curve).x, 0, 0.01);
                }
            }
        }
    }

    void anAnimatedScaleIsTrue()
    {
        const QString layer =
            R"("shape": "ring", "diameter": 100, "stars": 80, "bloom": 1, "hold": 6, "animation": {"scale": [[0, 1], [0.4, 1.5], [1, 1]], "loop": true})";
        for (const auto& [seconds, scale] :
             {std::pair(1.2, 1.25), {1.4, 1.5}, {2.0, 1}, {4.4, 1.5}, {5.7, 1.25}})
            KAMURO_NEAR(worstMiss(printedStars(layer, seconds), ring(100 * scale)) / (100 * scale), 0, 0.005);
    }

    void noStarJumps()
    {
        constexpr double step = 0.01;
        // Metres a second; a burst's stars start several times as fast.
        constexpr double fastest = 350;
        for (const char* way : {"flow", "swirl", "burst"}) {
            const Watched watched(
                parseKamuroText(
                    fileOf(chain(way) +
                           R"(, "animation": {"rotation": [[0, 0], [1, 20], [2, 0]], "loop": true})"))
                    ->presets()
                    .first());
            for (int frame = 140; frame < 760; ++frame)
                KAMURO_NEAR(gapBetween(watched.stars(frame * step, 0), watched.stars((frame + 1) * step, 0)),
                            0, fastest * step);
        }
    }

    void theLightChangesSmoothlyWhereStarsSplitOrMerge()
    {
        Watched watched(parseKamuroText(fileOf(chain("flow")))->presets().first());
        for (const double edge : {2.5, 4.0, 5.0, 6.5})
            KAMURO_NEAR(totalLight(watched.picture(edge + 0.01)) / totalLight(watched.picture(edge - 0.01)),
                        1, 0.08);
    }

    void aHeartTakesShortWaysToARing()
    {
        const QString layer =
            R"("shape": "heart", "diameter": 150, "stars": 200, "bloom": 1.5, "hold": 1, "morphs": [{"shape": "ring"}])";
        const Points heart = printedStars(layer, 2.4);
        const Points ring = printedStars(layer, 4.1);
        QCOMPARE(ring.size(), heart.size());
        std::vector<int> same(heart.size());
        std::iota(same.begin(), same.end(), 0);
        qInfo("The mean way is %.3f of the best", meanWay(heart, ring, same) / bestWay(heart, ring));
        KAMURO_NEAR(meanWay(heart, ring, same) / bestWay(heart, ring), 1, 0.1);
    }

    void theCheapestAssignmentIsThatOfTryingAll()
    {
        constexpr int size = 7;
        Points from;
        Points to;
        for (int star = 0; star < size; ++star) {
            from.push_back(Rng(1)[star].direction());
            to.push_back(Rng(2)[star].direction());
        }
        std::vector<int> order{0, 1, 2, 3, 4, 5, 6};
        double least = HUGE_VAL;
        do
            least = std::min(least, meanWay(from, to, order));
        while (std::ranges::next_permutation(order).found);
        KAMURO_NEAR(bestWay(from, to), least, 1e-12);
    }

    void manyPlacesAreEachMatchedOnce()
    {
        Points from;
        for (int star = 0; star < 5000; ++star)
            from.push_back(Rng(1)[star].direction() * 100);
        const Points to(from.rbegin(), from.rend());
        const std::vector<int> partners = matchPlaces(from, to);
        QCOMPARE(QSet(partners.begin(), partners.end()).size(), 5000);
        KAMURO_NEAR(meanWay(from, to, partners), 0, 0.5);
    }

    void roundingErrorsDoNotChangeTheMatches()
    {
        const auto ringOf = [](double radius, double error) {
            Points ring;
            for (int star = 0; star < 400; ++star)
                ring.push_back(Vec3{radius, 0, 0}.rotated(tau * std::floor(star / 2.0) / 200) +
                               Rng(1)[star].direction() * error);
            return ring;
        };
        QVERIFY(matchPlaces(ringOf(50, 0), ringOf(80, 0)) ==
                matchPlaces(ringOf(50, 1e-13), ringOf(80, 1e-13)));
    }

    void aFigureBeatsWithTheMusic()
    {
        Show show = *showFrom(
            R"("music": {"file": "a.wav", "length": 60}, "presets": [{"name": "A", "layers": [{"shape": "ring", "diameter": 100, "bloom": 1, "hold": 6, )"
            R"("animation": {"scale": [[0, 1.5], [0.5, 1], [1, 1.5]], "loop": true, "beats": true}}]}], "roughness": 0, "cues": [{"time": 10.13, "preset": "A"}])");
        for (int beat = 0; beat < 60; ++beat)
            show.music.songs[0].rhythm.beats.append(0.75 * beat);
        const ScheduledCue cue = firstCueOf(show);
        for (const auto& [beat, width] : {std::pair(17.0, 150), {17.5, 100}, {20.0, 150}})
            KAMURO_NEAR(sizeOf(bloomsOf(*cue.design, cue.launch, 0.75 * beat - cue.time).front().places).x,
                        width, 2);
    }

    void aMorphTakesWhatItLeavesOutFromTheFigureBefore()
    {
        const PresetRef read = parseKamuroText(fileOf(chain("swirl")))->presets().first();
        for (const PresetRef& preset : {read, parseKamuroText(presetsText({read}))->presets().first()}) {
            const Layer& last = preset->layers[0].morphs.at(1);
            QVERIFY(last.transition == (Transition{1.5, MorphWay::Swirl}));
            QVERIFY(*last.hold == 1 && *last.stars == 50);
            QCOMPARE(preset->layers[0].heldSeconds(), 6.0);
        }
    }

    void badMorphsAndCurvesAreRefusedByTheirPath_data()
    {
        QTest::addColumn<QString>("layer");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        QTest::newRow("keys out of order") << R"("animation": {"scale": [[1, 1], [0.5, 2]]})"
                                           << "layers[0].animation.scale" << "0.5 follows 1";
        QTest::newRow("half a key") << R"("animation": {"x": [[1]]})" << "layers[0].animation.x"
                                    << "expected a list";
        QTest::newRow("a huge scale")
            << R"("animation": {"scale": [[0, 1e9]]})" << "layers[0].animation.scale" << "0 to 5";
        QStringList keys;
        for (int key = 0; key <= 200; ++key)
            keys.append(QString("[%1, 1]").arg(key / 10.0));
        QTest::newRow("too many keys")
            << R"("animation": {"scale": [)" + keys.join(u',') + "]}" << "layers[0].animation.scale" << "200";
        QTest::newRow("a shape that fails")
            << R"("morphs": [{}, {"shape": {"type": "formula", "r": "banana"}}])"
            << "layers[0].morphs[1].shape" << "banana";
        QTest::newRow("too many morphs")
            << R"("morphs": [{})" + QString(",{}").repeated(16) + "]" << "layers[0]" << "16";
        QTest::newRow("a child") << R"("children": [{"morphs": [{}]}])" << "layer 2" << "no child";
        QTest::newRow("too costly")
            << R"("stars": 20000, "hold": 60, "spin": 300, "morphs": [{}, {}, {}, {}])" << "presets[0]"
            << "limit";
    }
    void badMorphsAndCurvesAreRefusedByTheirPath()
    {
        QFETCH(QString, layer);
        QFETCH(QString, path);
        QFETCH(QString, cause);
        const Result<KamuroFile> file = parseKamuroText(fileOf(layer));
        QVERIFY(!file);

        KAMURO_SAYS(file.error().message, path);
        KAMURO_SAYS(file.error().message, cause);
    }

    void aWheelThrowsItsStarsFromTurningArms()
    {
        const Watched watched(presetFrom(
            R"("lift": "ground", "layers": [{"shape": {"type": "cone", "angle": 0}, "stars": 400, "emit": {"duration": 4}, "wheel": {"arms": 1, "radius": 3, "speed": 90, "height": 12}}])"));
        Points places;
        for (const Kinematics& birth : watched.births(0))
            places.push_back(birth.place);
        KAMURO_NEAR(worstMiss(places, ring(6)), 0, 0.05);
        KAMURO_NEAR(middleOf(places).y, 12, 1);
        QVERIFY(describe("Red pinwheel")->preset->layers[0].isWheel());
        QCOMPARE(describe("Silver sun")->preset->layers[0].wheel.arms, 12);
        QVERIFY(describe("Red Sun Peony")->preset->isSingleShell());
    }

    void aCountdownCanBeOneFigure()
    {
        const Show show = *withCountdown(emptyShow(), {}, 30, CountdownStyle::OneFigure);
        QCOMPARE(show.cues.size(), 1);
        QCOMPARE(show.cues[0].time(), 20.0);
        const Layer& layer = show.presets.first()->layers[0];
        QCOMPARE(std::get<form::Text>(layer.morphs.at(8).shape.form).text, "1");
        KAMURO_NEAR(*layer.bloom + layer.heldSeconds(), 10, 1e-9);
    }

    void theNearestPlaceIsThatOfAPlainSearch()
    {
        std::vector<Vec3> places;
        places.reserve(300);
        // Some are there twice.
        for (int index = 0; index < 300; ++index)
            places.push_back(Rng(index % 280).direction());
        const NearestPlaces nearest(places);
        for (int trial = 0; trial < 500; ++trial) {
            const Vec3 place = Rng(1000 + trial).direction() * (trial / 250.0);
            const auto plain = std::ranges::min_element(
                places, {}, [place](Vec3 other) { return (other - place).dot(other - place); });
            QCOMPARE(nearest.nearestTo(place), plain - places.begin());
        }
    }
};

const bool morphsTestAdded = addSuite<MorphsTest>();

} // namespace kamuro::test

#include "morphs_test.moc"
