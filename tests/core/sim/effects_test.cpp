#include "core/fields/set_field.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "core/presets/recoloring.h"
#include "core/render/thumbnail.h"
#include "core/schedule/framing.h"
#include "core/store/kamuro_file.h"
#include "tests/support/exact_curves.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/watched.h"

namespace kamuro::test {

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInShowsAndEndsDark()
    {
        QVERIFY(builtInPresets().size() >= 80);
        QStringList names = namesOf(builtInPresets());
        QCOMPARE(names.removeDuplicates(), 0);
        for (const PresetRef& preset : builtInPresets()) {
            Watched effect(preset);
            QVERIFY2(preset->category != Category::Other, qPrintable(preset->name));
            QVERIFY2(totalLight(effect.picture(thumbnailTime(*preset))) > 10, qPrintable(preset->name));
            QVERIFY2(totalLight(effect.picture(effect.duration())) == 0, qPrintable(preset->name));
        }
    }

    void aPeonyIsASphereOfPointsAndAChrysanthemumTrailsSparks()
    {
        Watched peony("Red Peony");
        const Points stars = peony.stars(1.7);
        for (const Vec3& star : stars)
            KAMURO_NEAR((star - middleOf(stars)).length() / (sizeOf(stars).x / 2), 1.0, 0.15);
        QCOMPARE(peony.particles(1.7), std::ssize(stars));
        Watched chrysanthemum("Gold Chrysanthemum");
        QVERIFY(chrysanthemum.particles(1.7) > 50 * std::ssize(chrysanthemum.stars(1.7)));
    }

    void aDahliaHasFewLargeStarsThatFlyFurther()
    {
        const Watched dahlia("Red Dahlia");
        const Watched peony("Red Peony");
        QVERIFY(4 * dahlia.stars(2).size() < peony.stars(2).size());
        QVERIFY(sizeOf(dahlia.stars(2)).x > 1.15 * sizeOf(peony.stars(2)).x);
        QVERIFY(*builtIn("Red Dahlia")->layers[0].size > 1.5 * *builtIn("Red Peony")->layers[0].size);
    }

    void aPistilOpensInsideAtTheSameMoment()
    {
        const Watched shell("Red Peony with Green Pistil");
        QVERIFY(!shell.stars(0.01, 0).empty() && !shell.stars(0.01, 1).empty());
        QVERIFY(sizeOf(shell.stars(1.8, 1)).x < 0.5 * sizeOf(shell.stars(1.8, 0)).x);
        QVERIFY((middleOf(shell.stars(1.8, 1)) - middleOf(shell.stars(1.8, 0))).length() < 6);
    }

    void aWillowDroopsAndHangs()
    {
        Watched willow("Gold Willow");
        QVERIFY(willow.stars(5.5).size() > 150);
        for (const Kinematics& star : willow.motions(5))
            QVERIFY(star.velocity.unit().y < -0.8 && star.velocity.length() < 22);
        QVERIFY(willow.stars(8).empty() && willow.particles(8) > 5000);
        const Light light = lightIn(willow.picture(4));
        QVERIFY(light.red > 1.8 * light.green && light.green > 2 * light.blue);
    }

    void aKamuroIsADenseCanopyThatFallsSlowly()
    {
        for (const char* name : {"Nishiki Kamuro", "Brocade Crown"}) {
            Watched crown(name);
            QVERIFY(crown.particles(4) > 30000);
            // It sinks visibly, but at less than 40% of the speed of a free fall of 4 s.
            const double speed = middleOf(crown.stars(3.5)).y - middleOf(crown.stars(4.5)).y;
            QVERIFY(speed > 8 && speed < 0.4 * 4 * 9.81);
        }
    }

    void aPalmHasFewThickFrondsOverATrunk()
    {
        Watched palm("Gold Palm");
        QVERIFY(palm.stars(1).size() < 16);
        QVERIFY(palm.particles(-0.1) > 500);
        QVERIFY(palm.particles(1.5) > 300 * std::ssize(palm.stars(1.5)));
    }

    void aSpiderDiesBeforeItSags()
    {
        const Watched spider("Gold Spider");
        const auto early = spider.motions(0.05);
        const auto late = spider.motions(0.7);
        for (std::size_t star = 0; star < early.size(); ++star)
            QVERIFY(early[star].velocity.length() > 100 &&
                    early[star].velocity.unit().dot(late.at(star).velocity.unit()) > 0.99);
        QVERIFY(spider.stars(1).empty());
    }

    void aHorsetailTurnsOverAndFallsNarrow()
    {
        const Watched tail("Gold Horsetail");
        QVERIFY(middleOf(tail.stars(1)).y > middleOf(tail.stars(0.01)).y);
        const double fall = middleOf(tail.stars(1.5)).y - middleOf(tail.stars(4.7)).y;
        QVERIFY(fall > 30 && sizeOf(tail.stars(4.7)).x < 1.3 * fall);
    }

    void aCrossettesStarsSplitInFour()
    {
        const Watched crossette("Gold Crossette");
        QCOMPARE(crossette.stars(1).size(), 18U);
        QCOMPARE(crossette.stars(1.5).size(), 72U);
        const std::vector<Kinematics> pieces = crossette.births(1);
        for (const Kinematics& end : crossette.deaths(0)) {
            Points ways;
            for (const Kinematics& piece : pieces) {
                if ((piece.place - end.place).length() < 0.01)
                    ways.push_back((piece.velocity - end.velocity * 0.45).unit());
            }
            QCOMPARE(ways.size(), 4U);
            KAMURO_NEAR(ways[0].dot(ways[1]), 0.0, 0.01);
            KAMURO_NEAR(ways[0].dot(ways[2]), -1.0, 0.01);
        }
    }

    void saturnIsATiltedRingRoundASmallSphere()
    {
        const Watched saturn("Saturn");
        const Points ring = saturn.stars(1.9, 1);
        const Vec3 axis = (ring[0] - middleOf(ring)).cross(ring[20] - middleOf(ring)).unit();
        for (const Vec3& star : ring)
            KAMURO_NEAR((star - ring[0]).dot(axis), 0.0, 0.5);
        QVERIFY(std::abs(axis.z) < 0.5);
        QVERIFY(sizeOf(saturn.stars(1.9, 0)).x < 0.55 * sizeOf(ring).x);
    }

    void strobesBlinkEachInItsOwnPhase()
    {
        Watched all("White Strobe");
        // Each of the 220 stars is lit for 30% of the time. The tolerance is three standard deviations of
        // that count.
        for (const double time : {1.5, 1.55, 1.6})
            KAMURO_NEAR(all.particles(time) / 220.0, 0.3, 3 * std::sqrt(0.3 * 0.7 / 220));
        Preset single = *builtIn("White Strobe");
        single.layers[0].stars = 1;
        Watched one(resolveDefaults(single));
        int blinks = 0;
        int before = 1;
        for (int step = 0; step <= 200; ++step) {
            const int now = one.particles(1 + step / 100.0);
            blinks += now > std::exchange(before, now) ? 1 : 0;
        }
        KAMURO_NEAR(blinks, 14, 2);
    }

    void glitterFlashesLateInTheTrail()
    {
        for (const char* name : {"Time Rain", "Gold Glitter"}) {
            Preset steady = *builtIn(name);
            steady.layers[0].sparks.glitter = 0;
            const double late = *steady.layers[0].burn + 0.4 * steady.layers[0].sparks.life;
            QVERIFY(totalLight(Watched(name).picture(late)) >
                    2 * totalLight(Watched(resolveDefaults(steady)).picture(late)));
        }
    }

    void crackleEndsInClustersOfTinyPops()
    {
        const Watched eggs("Dragon Eggs");
        Points ends;
        for (const Kinematics& end : eggs.deaths(0))
            ends.push_back(end.place);
        QCOMPARE(eggs.births(1).size(), 14 * ends.size());
        for (const Kinematics& pop : eggs.deaths(1))
            QVERIFY(distanceTo(ends, pop.place) < 7);
        QVERIFY(eggs.stars(1, 1).empty());
        QVERIFY(checkRange(static_cast<double>(eggs.stars(1.8, 1).size()), {50, 400}, Unit::None));
    }

    void aGhostsChangeSweepsAcross()
    {
        const QImage picture = Watched("Ghost Peony").picture(1.7);
        const int side = picture.width() * 2 / 5;
        const Light left = fringesIn(picture, {0, 0, side, picture.height()});
        const Light right = fringesIn(picture, {picture.width() - side, 0, side, picture.height()});
        QVERIFY(left.red > 3 * left.blue && right.blue > 3 * right.red);
    }

    void leavesDriftSlowly()
    {
        const Watched leaves("Red Falling Leaves");
        // They sink, but at less than half the speed of a kamuro, which is some 12 m/s.
        const double speed = (middleOf(leaves.stars(3)).y - middleOf(leaves.stars(5)).y) / 2;
        QVERIFY(speed > 3 && speed < 6);
        QVERIFY(leaves.turning(3, 4.8) > 30);
    }

    void fishWriggleAwayAndBeesSwarmTighter()
    {
        const Watched fish("Silver Fish");
        const Watched bees("Gold Bees");
        QVERIFY(fish.turning(0.3, 1.2) > 300 && bees.turning(0.3, 1.2) > fish.turning(0.3, 1.2));
        QVERIFY(Watched("Red Peony").turning(0.3, 1.2) < 30);
        QVERIFY(sizeOf(fish.stars(1.4)).x > 1.5 * sizeOf(fish.stars(0.7)).x);
        QVERIFY(sizeOf(bees.stars(1.2)).x < 0.75 * sizeOf(fish.stars(1.2)).x);
    }

    void aTourbillonCorkscrews()
    {
        const Watched tourbillon("Silver Tourbillon");
        const Vec3 axis = (tourbillon.stars(2)[0] - tourbillon.stars(0.001)[0]).unit();
        double winding = 0;
        for (int step = 0; step < 100; ++step) {
            const Vec3 before = tourbillon.motions(1 + step / 100.0)[0].velocity;
            const Vec3 after = tourbillon.motions(1.01 + step / 100.0)[0].velocity;
            winding += std::asin(axis.cross(before).unit().cross(axis.cross(after).unit()).dot(axis)) / tau;
        }
        KAMURO_NEAR(std::abs(winding), 3.6, 0.8);
    }

    void aShellOfShellsOpensManyFlowersLater()
    {
        const Watched shell("Gold Shell of Shells");
        QCOMPARE(shell.stars(1).size(), 12U);
        QCOMPARE(shell.stars(2.2).size(), 12U * 56);
    }

    void aSaluteIsAShortWhiteFlash()
    {
        Watched salute("Titanium Salute");
        const Light flash = lightIn(salute.picture(0.02));
        QVERIFY(flash.blue > 0.7 * flash.red);
        QVERIFY(totalLight(salute.picture(0.02)) > 10 * totalLight(salute.picture(0.6)));
        QVERIFY(totalLight(salute.picture(0.02)) > 10 * totalLight(Watched("Red Peony").picture(0.02)));
    }

    void aCometRisesWithATailAndNoBreak()
    {
        Watched comet("Gold Comet");
        QCOMPARE(comet.births(0).size(), 1U);
        QVERIFY(comet.stars(0.001)[0].y < 1 && comet.stars(2)[0].y > 60);
        QVERIFY(comet.particles(1.2) > 300);
        QCOMPARE(ignitionOf({.time = 4}, *builtIn("Gold Comet")), 4.0);
    }

    void aMineThrowsAConeAtOnceAndLeansWithItsTube()
    {
        QCOMPARE(Watched("Red Mine").stars(0.001).size(), 80U);
        for (const Kinematics& star : Watched("Red Mine").births(0))
            QVERIFY(star.place.y < 1 && star.velocity.unit().y > std::cos(radians(20)));
        const Vec3 leaning = middleOf(Watched(builtIn("Red Mine"), 40).stars(1.2));
        QVERIFY(leaning.x > 0.6 * leaning.y);
        QVERIFY(!Watched("Mine to Red Peony").stars(-3, 1).empty());
    }

    void fountainsAndFlamesBurnSteadilyFromTheGround()
    {
        for (const char* name : {"Gold Fountain", "Red Flame"}) {
            const Watched fountain(name);
            KAMURO_NEAR(static_cast<double>(fountain.stars(3).size()) /
                            static_cast<double>(fountain.stars(9).size()),
                        1.0, 0.1);
            for (const Kinematics& star : fountain.births(0))
                QVERIFY(star.place.y < 1 && star.velocity.y > 0);
        }
        QVERIFY(sizeOf(Watched("Red Flame").stars(5)).y < 10 &&
                sizeOf(Watched("Gold Fountain").stars(5)).y > 18);
        const Light flame = fringesIn(Watched("Red Flame").picture(5));
        QVERIFY(flame.red > 3 * flame.green);
    }

    void aRomanCandleFiresSingleShotsInTurn()
    {
        const Watched candle("Roman Candle");
        for (int shot = 0; shot < 10; ++shot)
            QCOMPARE(std::ranges::count_if(candle.stars(shot + 0.1), [](Vec3 star) { return star.y < 10; }),
                     1);
    }

    void aWaterfallIsACurtainFromALine()
    {
        const Watched waterfall("Waterfall");
        for (const Kinematics& star : waterfall.births(0))
            KAMURO_NEAR(star.place.y, 32.0, 0.01);
        const Vec3 curtain = sizeOf(waterfall.stars(6));
        QVERIFY(curtain.x > 85 && curtain.y > 22);
        for (const Kinematics& star : Watched("Aerial Waterfall").motions(5))
            QVERIFY(star.velocity.unit().y < -0.9);
    }

    void cakesFireTheirPatterns()
    {
        const auto shotsOf = [](CakePattern pattern) {
            QStringList shots;
            for (const Tube& tube : tubesOf({pattern, 6, 30, 3, 60, {}}, 2))
                shots.append(QStringLiteral("%1s %2 %3")
                                 .arg(tube.time)
                                 .arg(tube.angle)
                                 .arg(QChar('a' + tube.effect - 1)));
            return shots.join(u", ");
        };
        QCOMPARE(shotsOf(CakePattern::Straight), "0s 0 a, 6s 0 b, 12s 0 a, 18s 0 b, 24s 0 a, 30s 0 b");
        QCOMPARE(shotsOf(CakePattern::Fan), "0s -30 a, 0s 0 a, 0s 30 a, 30s -30 b, 30s 0 b, 30s 30 b");
        QCOMPARE(shotsOf(CakePattern::Z), "0s -30 a, 6s 0 a, 12s 30 a, 18s 30 b, 24s 0 b, 30s -30 b");
        QCOMPARE(shotsOf(CakePattern::V), "0s -30 a, 0s 30 a, 15s -30 b, 15s 30 b, 30s -30 a, 30s 30 a");
        QCOMPARE(shotsOf(CakePattern::W), shotsOf(CakePattern::Fan));
        QCOMPARE(shotsOf(CakePattern::X), "0s -30 a, 0s 30 a, 15s 0 a, 15s 0 a, 30s 30 a, 30s -30 a");

        const Watched sweep("Red and Blue Z Cake");
        QCOMPARE(sweep.births(0).size() + sweep.births(1).size(), 90U);
        QVERIFY(sweep.births(0).front().velocity.x < -10 && sweep.births(1).front().velocity.x > 10);
        const Watched shells("25 Shot Peony Cake");
        QVERIFY(shells.stars(-0.01).empty() && shells.stars(0.01).size() == 46);
    }

    void meteorsStreakInParallel()
    {
        const Watched shower("Meteor Shower");
        // 140 meteors in 12 s burn for 1.35 s each. Their burn times vary by half, and so the count by a
        // third.
        for (int second = 2; second < 12; ++second)
            KAMURO_NEAR(std::ssize(shower.stars(second)), 140 * 1.35 / 12, 5);
        std::vector<double> speeds;
        for (const Kinematics& meteor : shower.deaths(0)) {
            KAMURO_NEAR(degrees(std::asin(meteor.velocity.unit().y)), -60.0, 0.5);
            speeds.push_back(meteor.velocity.length());
        }
        QVERIFY(std::ranges::max(speeds) > 2 * std::ranges::min(speeds));

        Preset single = *builtIn("Meteor Shower");
        single.layers[0].stars = 1;
        single.layers[0].emission = {};
        Watched one(resolveDefaults(single));
        const QImage picture = one.picture(0.7);
        const auto lightAt = [&](double time) {
            return totalLight(picture, QRect(one.pixelOf(one.stars(time)[0]) - QPoint(4, 4), QSize(9, 9)));
        };
        QVERIFY(lightAt(0.69) > 1.5 * lightAt(0.45) && lightAt(0.45) > 1.5 * lightAt(0.15) &&
                lightAt(0.15) > 0);
    }

    void raysWeaveAndStayBounded()
    {
        const Watched rays("Rays");
        QVERIFY(sizeOf(rays.stars(6)).length() > 20);
        for (const double stiffness : {0.02, 0.6, 10.0}) {
            Preset preset = *builtIn("Rays");
            preset.layers[0].motion.stiffness = stiffness;
            preset.layers[0].stars = 100;
            preset.layers[0].burn = 30;
            const Watched swinging(resolveDefaults(preset));
            for (int second = 1; second < 29; ++second) {
                for (const Vec3& star : swinging.stars(second))
                    QVERIFY((star - Vec3{0, 160}).length() < 600);
            }
        }
    }

    void raysFollowARecordedPathWithRibbonsOfTheirLength()
    {
        Preset preset = *builtIn("Rays");
        preset.layers[0].motion = {.type = motion::Spring{},
                                   .path = AttractorPath::Recorded,
                                   .period = 40,
                                   .damping = 1,
                                   .recordedPath = {{{{0, 0}, {1, 0.5}}, {}}}};
        const Vec3 halfway = middleOf(Watched(resolveDefaults(preset)).stars(10));
        KAMURO_NEAR((halfway - Vec3{75, 160 + 37.5}).length(), 0.0, 4.0);

        preset = *builtIn("Rays");
        const double longer = totalLight(Watched(resolveDefaults(preset)).picture(6));
        preset.layers[0].ribbon = 0.2;
        QVERIFY(longer > 2 * totalLight(Watched(resolveDefaults(preset)).picture(6)));
    }

    void calibreAndColourChangeInOneStep()
    {
        Preset preset = *builtIn("Red Peony with Green Pistil");
        const double share150 = *preset.layers[1].diameter / *preset.layers[0].diameter;
        QVERIFY(setField(presetFields(), preset, preset.caliber, 75.0));
        recolor(preset, preset.layers[0].color, {0x0000ff});
        const PresetRef small = resolveDefaults(preset);
        QCOMPARE(*small->layers[0].diameter, 72.0);
        QCOMPARE(*small->layers[1].diameter / 72, share150);
        QVERIFY(small->layers[0].color.code == 0x0000ff &&
                small->layers[1].color == builtIn("Red Peony with Green Pistil")->layers[1].color);

        Preset willow = *builtIn("Gold Willow");
        recolor(willow, willow.layers[0].color, {0x0000ff});
        const Light light = lightIn(Watched(resolveDefaults(willow)).picture(4));
        QVERIFY(light.blue > 3 * light.red);
    }

    void multipliedLimitsAreNamed()
    {
        const auto errorFor = [](const QString& keys) {
            const auto file =
                parseKamuroText(R"({"format": "kamuro-presets", "presets": [{"name": "A", )" + keys + "}]}");
            return file ? QString() : file.error().message;
        };
        const auto nested = [](int depth) {
            return R"("layers": [{"stars": 2)" + QString(R"(, "children": [{"stars": 2)").repeated(depth) +
                   QString("}]").repeated(depth + 1);
        };
        QCOMPARE(errorFor(nested(3)), "");
        KAMURO_SAYS(errorFor(nested(4)), "limit of 3");
        QCOMPARE(errorFor(R"("cake": {"type": "fan", "shots": 25}, "layers": [{"stars": 20000}])"), "");
        KAMURO_SAYS(errorFor(R"("cake": {"type": "fan", "shots": 26}, "layers": [{"stars": 20000}])"),
                    "limit of 500000");
        KAMURO_SAYS(errorFor(R"("layers": [{"stars": 1000, "children": [{"stars": 500}]}])"), "501000 stars");
        KAMURO_SAYS(errorFor(R"("layers": [{"stars": 20000, "burn": 30, "motion": "spring"}])"),
                    "points of path");
        KAMURO_SAYS(errorFor(R"("layers": [{"shape": {"type": "formula", "r": "1 + * 2"}}])"),
                    "layer 1: r: at character 5");
        KAMURO_SAYS(errorFor(R"("layers": [{"shape": "drawing"}])"), "drawing is empty");
    }
};

const bool effectsTestAdded = addSuite<EffectsTest>();

} // namespace kamuro::test

#include "effects_test.moc"
