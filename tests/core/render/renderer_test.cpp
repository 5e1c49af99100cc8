#include "core/format/built_in.h"
#include "core/render/frame_planner.h"
#include "core/render/light/light_painter.h"
#include "core/render/renderer.h"
#include "core/schedule/framing.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include "core/render/camera/camera_path.h"
#include "core/schedule/schedule.h"
#include <hwy/targets.h>

namespace kamuro::test {

class RendererTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{640, 360};

    static RenderSetup solo(const PresetRef& preset)
    {
        return RenderSetup::of(std::make_shared<const Show>(soloShow(preset)), size, Background::Transparent);
    }

private slots:
    void seekingEqualsPlaying_data()
    {
        QTest::addColumn<double>("trail");
        QTest::addColumn<double>("rate");
        QTest::addColumn<bool>("transparent");
        QTest::newRow("usual") << 0.08 << 60.0 << false;
        QTest::newRow("on black, slow") << 0.08 << 24.0 << true;
        QTest::newRow("longest trails, fast") << 0.5 << 144.0 << true;
        QTest::newRow("shortest trails") << 0.01 << 60.0 << true;
    }
    void seekingEqualsPlaying()
    {
        QFETCH(double, trail);
        QFETCH(double, rate);
        QFETCH(bool, transparent);
        Show show = lakeShow();
        show.settings.trail = trail;
        const RenderSetup setup =
            RenderSetup::of(std::make_shared<const Show>(show), size,
                            transparent ? Background::Transparent : Background::NightSky);
        Renderer playing;
        for (int frame = 0; frame <= 8 * rate; ++frame) {
            const QImage played = playing.render(setup, frame / rate);
            if (frame % qRound(rate) == 0)
                KAMURO_NEAR(largestDifference(played, Renderer().render(setup, frame / rate)), 0, 2);
        }
    }

    void seekingEqualsPlayingForEveryPart_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"White Strobe", "Dragon Eggs", "Silver Tourbillon", "Gold Fountain",
                                 "Crackling Finale Cake", "Rays"})
            QTest::newRow(name) << name;
    }
    void seekingEqualsPlayingForEveryPart()
    {
        QFETCH(QString, name);
        const RenderSetup setup = solo(builtIn(name));
        Renderer playing;
        for (int frame = -30; frame <= 120; ++frame) {
            const QImage played = playing.render(setup, frame / 30.0);
            if (frame % 20 == 0)
                KAMURO_NEAR(largestDifference(played, Renderer().render(setup, frame / 30.0)), 0, 2);
        }
    }

    void seekingEqualsPlayingThroughMorphsAndLoops()
    {
        for (const char* name : {"Peony to Heart", "Three Two One", "Flapping Butterfly"}) {
            const RenderSetup setup = solo(builtIn(name));
            Renderer playing;
            for (int frame = 0; frame <= 210; ++frame) {
                const QImage played = playing.render(setup, frame / 30.0);
                if (frame % 21 == 0)
                    KAMURO_NEAR(largestDifference(played, Renderer().render(setup, frame / 30.0)), 0, 2);
            }
        }
    }

    void keptSceneryTakesTheLightOfEachFrame()
    {
        const RenderSetup setup = RenderSetup::of(
            showFrom(
                R"("scene": "city", "structures": [{"name": "T", "type": "tower"}], "cues": [{"time": 5, "preset": "Red Peony", "height": 90}])"),
            size);
        Renderer kept;
        for (const double time : {-9.0, -8.0, 5.5, 6.0})
            QCOMPARE(largestDifference(kept.render(setup, time), Renderer().render(setup, time)), 0);
    }

    void lightDoesNotDependOnTheFrameRate()
    {
        const RenderSetup setup =
            RenderSetup::of(std::make_shared<const Show>(lakeShow()), size, Background::Transparent);
        const auto lightAt = [&](int rate) {
            Renderer renderer;
            QImage last;
            for (int frame = 0; frame <= 2.5 * rate; ++frame)
                last = renderer.render(setup, static_cast<double>(frame) / rate);
            return std::pair{totalLight(last), renderer.trailLight()};
        };
        const auto [shown, trails] = lightAt(60);
        QVERIFY(trails > 100);
        for (const int rate : {24, 144}) {
            const auto [otherShown, otherTrails] = lightAt(rate);
            KAMURO_NEAR(otherShown / shown, 1.0, 0.005);
            KAMURO_NEAR(otherTrails / trails, 1.0, 0.005);
        }
    }

    void aSketchIsCloseAndLeavesNothingBehind()
    {
        const RenderSetup setup = RenderSetup::of(std::make_shared<const Show>(lakeShow()), size);
        const QImage exact = Renderer().render(setup, 104);
        Renderer renderer;
        const double share =
            totalLight(renderer.render(setup, 104, Renderer::Pass::Sketch)) / totalLight(exact);
        // A sketch only leaves light out. If that were over a quarter, the picture would flash when it is
        // completed.
        QVERIFY2(share > 0.75 && share <= 1, qPrintable(QString::number(share)));
        QCOMPARE(largestDifference(renderer.render(setup, 104), exact), 0);
    }

    void trailsEndAtExactlyZero()
    {
        const RenderSetup setup = solo(builtIn("Red Peony"));
        const double end = Schedule(*setup.show).duration();
        Renderer renderer;
        renderer.render(setup, 1);
        QVERIFY(renderer.trailLight() > 0);
        for (int frame = 60; frame < end * 60; ++frame)
            renderer.render(setup, frame / 60.0);
        QCOMPARE(totalLight(renderer.render(setup, end)), 0.0);
        QVERIFY(renderer.trailLight() == 0);
        QCOMPARE(renderer.particles(), 0);
    }

    void theSkyIsNeverFadedAndDoesNotBand()
    {
        Show show = lakeShow();
        show.settings.scene = {.type = SceneType::Plain, .stars = 0};
        show.settings.camera = {};
        const RenderSetup setup = RenderSetup::of(std::make_shared<const Show>(show), size);
        Renderer renderer;
        const QImage empty = renderer.render(setup, -50);
        for (int frame = 0; frame < 60; ++frame)
            renderer.render(setup, 110 + frame / 2.0);
        QCOMPARE(largestDifference(renderer.render(setup, 160), empty), 0);

        const auto blueOf = [&](int y) {
            double sum = 0;
            for (int x = 0; x < empty.width(); ++x)
                sum += qBlue(empty.pixel(x, y));
            return sum / empty.width();
        };
        const int ground = qRound(viewAt(show, size, 0).project({0, 0, -810}).y());
        QVERIFY(blueOf(ground - 2) > blueOf(ground + 2) + 15);
        for (int y = 1; y < ground / 2; ++y)
            KAMURO_NEAR(blueOf(y), blueOf(y - 1), 0.4);
    }

    void aStarHasAWhiteCoreInAColouredHalo()
    {
        const QImage picture = Renderer().render(
            solo(presetFrom(R"("layers": [{"shape": "ring", "diameter": 40, "stars": 12, "color": "red"}])")),
            1.4);
        const Light light = fringesIn(picture);
        QVERIFY(light.red > 4 * light.green);
        int whitest = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                whitest = std::max(whitest, qGreen(picture.pixel(x, y)));
        }
        QVERIFY(whitest > 215);
    }

    void colourChangesOverLife()
    {
        const RenderSetup setup = solo(presetFrom(
            R"("layers": [{"color": "red", "burn": 3, "changes": [{"at": 0.5, "color": "blue"}]}])"));
        const Light early = fringesIn(Renderer().render(setup, 1));
        const Light late = fringesIn(Renderer().render(setup, 2.3));
        QVERIFY(early.red > 3 * early.blue);
        QVERIFY(late.blue > 3 * late.red);
    }

    void fastStarsDrawUnbrokenLines()
    {
        const ShowRef show = showFrom(
            R"("trail": 0.3, "glow": 0, "smoke": 0, "aspect": "free", "frame": {"x": 0, "y": 100, "width": 400, "height": 200}, )"
            R"("presets": [{"name": "Dart", "flash": 0, "tail": "none", "lift": {"height": 100}, )"
            R"("layers": [{"shape": "ring", "stars": 1, "fire": {"dust": 0, "flames": 0, "grains": 0, "embers": 0, "glow": 0}, )"
            R"("diameter": 400, "bloom": 0.5, "drag": 0, "gravity": 0, "burn": 0.8, "brightness": 8}]}], )"
            R"("cues": [{"time": 0, "preset": "Dart"}] )");
        for (const int times : {1, 3}) {
            const RenderSetup setup = RenderSetup::of(show, size * times, Background::Transparent);
            Renderer renderer;
            QImage picture;
            for (int frame = 0; frame <= 10; ++frame)
                picture = renderer.render(setup, frame / 24.0);
            const auto lightOfColumn = [&](int x) {
                return totalLight(picture, {x, 0, 1, picture.height()});
            };
            for (int x = 420 * times; x < 560 * times; ++x)
                KAMURO_NEAR(lightOfColumn(x) / lightOfColumn(x + 1), 1.0, 0.08);
        }
    }

    void aShellRisesWithATailAndBreaksWithAFlash()
    {
        const auto lightOfShell = [](const QString& keys, double time) {
            const ShowRef show = showFrom(R"("smoke": 0, "presets": [{"name": "A", "layers": [{}], )" + keys +
                                          R"(}], "cues": [{"time": 5, "preset": "A"}])");
            return totalLight(Renderer().render(RenderSetup::of(show, size, Background::Transparent), time));
        };
        QVERIFY(lightOfShell(R"("tail": "gold")", 3.6) > 10);
        QCOMPARE(lightOfShell(R"("tail": "none")", 3.6), 0.0);
        QVERIFY(lightOfShell(R"("flash": 1)", 5.02) > 3 * lightOfShell(R"("flash": 0)", 5.02));
    }

    void aFlashDoesNotDimTheStarsAroundIt()
    {
        const auto lightBeside = [](const QString& salute) {
            const ShowRef show = showFrom(
                QString(
                    R"("smoke": 0, "glow": 0, "frame": {"width": 320, "height": 180}, "cues": [%1{"time": 4, "preset": "Red Peony", "height": 140, "seed": 1}])")
                    .arg(salute));
            const RenderSetup setup = RenderSetup::of(show, 2 * size, Background::Transparent);
            const Light light = lightIn(Renderer().render(setup, 5.03), {380, 160, 160, 400});
            return light.red - light.green;
        };
        KAMURO_NEAR(lightBeside(R"({"time": 5, "preset": "Titanium Salute", "height": 140},)") /
                        lightBeside({}),
                    1.0, 0.1);
    }

    void sizeDoesNotChangeTheLook()
    {
        const ShowRef show = solo(builtIn("Gold Chrysanthemum")).show;
        const auto meanLight = [&](QSize pixels) {
            const QImage picture =
                Renderer().render(RenderSetup::of(show, pixels, Background::Transparent), 1.5);
            return totalLight(picture) / pixels.width() / pixels.height();
        };
        KAMURO_NEAR(meanLight({1277, 719}) / meanLight({2554, 1438}), 1.0, 0.1);
    }

    void aPhotographHoldsWhatBurnsWhileItsShutterIsOpen()
    {
        RenderSetup setup = solo(presetFrom(
            R"("flash": 0, "tail": "none", "layers": [{"color": "red", "burn": 3, "changes": [{"at": 0.5, "color": "blue"}]}])"));
        const auto lightOf = [&](double time, double shutter) {
            setup.shutter = shutter;
            return lightIn(Renderer().render(setup, time));
        };
        const Light early = lightOf(0.9, 0.3);
        const Light whole = lightOf(20, 30);
        const Light late = lightOf(3.5, 1.5);
        QVERIFY(early.red > 2 * early.blue && late.blue > 2 * late.red);
        // Each colour burns for half of the time, but the stars fade while they are blue.
        QVERIFY(whole.red > whole.blue && whole.red < 1.5 * whole.blue);
        QCOMPARE(lightOf(20, 15).red, 0.0F);
    }

    void aVeryShortShutterHasTheLightOfAFrame()
    {
        Show show = lakeShow();
        show.settings.trail = trailLengths.min;
        RenderSetup setup =
            RenderSetup::of(std::make_shared<const Show>(show), size, Background::Transparent);
        const double frame = totalLight(Renderer().render(setup, 104));
        setup.shutter = shutterTimes.min;
        KAMURO_NEAR(totalLight(Renderer().render(setup, 104)) / frame, 1.0, 0.15);
    }

    void aPhotographOfAFinaleIsNotBurntOut()
    {
        Show show = lakeShow();
        show.settings.camera.keys = {{{{0, 12, 1000}, {0, 120, 0}, 23}}};
        RenderSetup setup =
            RenderSetup::of(std::make_shared<const Show>(show), size, Background::Transparent);
        const auto meanLight = [&](double shutter) {
            setup.shutter = shutter;
            const QRect middle(220, 60, 200, 150);
            return totalLight(Renderer().render(setup, 112), middle) / (3 * middle.width() * middle.height());
        };
        // White is 1. The picture is metered, so even 60 times the exposure adds less than a third.
        const double brief = meanLight(0.5);
        QVERIFY(brief > 0.3 && brief < 0.6);
        for (const double shutter : {4.0, 30.0})
            QVERIFY(meanLight(shutter) < std::min(0.6, brief * 4 / 3));
    }

    void aCloseViewOfHeavySparksIsBounded()
    {
        const ShowRef show = showFrom(
            R"("frame": {"y": 100, "width": 1, "height": 1}, "presets": [{"name": "A", "lift": {"height": 100}, "tail": {"type": "gold", "amount": 20, "life": 8}, )"
            R"("layers": [{"stars": 16, "burn": 30, "sparks": {"type": "gold", "amount": 20, "life": 8}}]}], "cues": [{"time": 5, "preset": "A"}])");
        RenderSetup setup = RenderSetup::of(show, size);
        setup.shutter = 30;
        Renderer renderer;
        QVERIFY(!renderer.render(setup, 30).isNull());
        QVERIFY(renderer.particles() > 0 && renderer.particles() < 1'000'000);
    }

    void aThinnedFinaleHasItsLightInTheSamePlaces()
    {
        constexpr int side = 32;
        // On average, the pixels of such a block are two levels above black.
        constexpr double litBlock = 3;
        RenderSetup setup =
            RenderSetup::of(fixtureShow("heavy-finale.kshow"), {1920, 1080}, Background::Transparent);
        setup.quality = {.sparkDetail = RenderQuality::live().sparkDetail};
        Renderer renderer;
        const QImage thinned = renderer.render(setup, 102);
        const int drawn = renderer.particles();
        setup.quality = RenderQuality::exact();
        const QImage whole = renderer.render(setup, 102);
        QVERIFY(renderer.particles() > 6'500'000 && drawn < 1'100'000);
        KAMURO_NEAR(totalLight(thinned) / totalLight(whole), 1.0, 0.02);
        int lit = 0;
        int agreeing = 0;
        for (int y = 0; y < whole.height(); y += side) {
            for (int x = 0; x < whole.width(); x += side) {
                const double some = totalLight(thinned, {x, y, side, side});
                const double all = totalLight(whole, {x, y, side, side});
                if (std::max(some, all) < litBlock)
                    continue;
                ++lit;
                agreeing += std::abs(some - all) <= 0.1 * all ? 1 : 0;
            }
        }
        QVERIFY2(lit > 500 && agreeing >= 0.95 * lit,
                 qPrintable(QStringLiteral("%1 of %2").arg(agreeing).arg(lit)));
    }

    void oneCueChangesNoOther()
    {
        const QString frame =
            R"("glow": 0, "scene": "black", "smoke": 0, "frame": {}, "positions": [{"name": "L", "x": -150}, {"name": "R", "x": 150}], "cues": [)";
        const QString left = R"({"time": 5, "preset": "Gold Willow", "position": "L"}])";
        const auto leftHalf = [](const QString& keys) {
            return Renderer().render(RenderSetup::of(showFrom(keys), size), 7).copy(0, 0, 320, 360);
        };
        KAMURO_NEAR(largestDifference(
                        leftHalf(frame + left),
                        leftHalf(frame + R"({"time": 5, "preset": "Gold Willow", "position": "R"},)" + left)),
                    0, 1);
    }

    void everyTargetAndThreadCountDrawsOnePicture_data()
    {
        QTest::addColumn<double>("time");
        QTest::addColumn<QSize>("pixels");
        QTest::newRow("sparks") << 104.3 << QSize(510, 301);
        QTest::newRow("sparks that have merged into lines") << 113.5 << QSize(1280, 720);
    }
    void everyTargetAndThreadCountDrawsOnePicture()
    {
        QFETCH(double, time);
        QFETCH(QSize, pixels);
        const RenderSetup setup = RenderSetup::of(std::make_shared<const Show>(lakeShow()), pixels);
        const QImage reference = Renderer(1).render(setup, time);
        KAMURO_NEAR(largestDifference(Renderer(5).render(setup, time), reference), 0, 1);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const int difference = std::max(largestDifference(Renderer(1).render(setup, time), reference),
                                            largestDifference(Renderer(3).render(setup, time), reference));
            hwy::SetSupportedTargetsForTest(0);
            QVERIFY2(difference <= 2,
                     qPrintable(QStringLiteral("%1: %2").arg(hwy::TargetName(target)).arg(difference)));
        }
    }

    void aFrameOfManyRoundsLosesNoLight()
    {
        const RenderSetup setup = solo(presetFrom(R"("layers": [{"stars": 2000, "sparks": "gold"}])"));
        struct Drawn {
            int rounds;
            int particles;
            double trails;
            double light;
        };
        const auto drawnIn = [&](std::size_t bytesInRound) {
            WorkerPool workers;
            FramePlanner planner;
            const FramePlan plan = planner.plan(setup, 1.2, {}, false);
            LightPainter painter(size, workers, bytesInRound);
            Planes reduced = planesOf(painter.field().grid().reducedSize());
            painter.begin(plan);
            planner.flights().forEachGroup(plan.shotParts, workers, {}, [&](const FlownGroup& group) {
                painter.draw(plan, group, reduced, {});
            });
            double light = 0;
            for (const Plane& plane : reduced) {
                for (int y = 0; y < plane.size().height(); ++y)
                    light = std::accumulate(plane.row(y), plane.row(y) + plane.size().width(), light);
            }
            return Drawn{painter.rounds(), painter.particles(), painter.field().trailLight(), light};
        };
        const Drawn once = drawnIn(1'000'000'000);
        const Drawn often = drawnIn(300'000);
        QCOMPARE(once.rounds, 1);
        QVERIFY(often.rounds >= 5);
        QCOMPARE(often.particles, once.particles);
        // Only the order of the sums differs.
        KAMURO_NEAR(often.trails / once.trails, 1.0, 1e-4);
        KAMURO_NEAR(often.light / once.light, 1.0, 1e-4);
    }

    void aLowerResolutionKeepsTheTrailsWhileItPlays()
    {
        RenderSetup setup{.show = std::make_shared<const Show>(lakeShow()),
                          .size = {1280, 720},
                          .quality = RenderQuality::live()};
        Renderer playing;
        playing.render(setup, 103);
        setup.size = {960, 540};
        setup.quality = RenderQuality::live(0.45);
        QVERIFY(playing.isJump(setup, 103) && !playing.isJump(setup, 103.016));
        playing.render(setup, 103.016);
        Renderer fresh;
        fresh.render(setup, 103.016);

        KAMURO_NEAR(playing.trailLight() / fresh.trailLight(), 1, 0.05);
        // After ten half-lives nothing is left of the resampled trails.
        for (const double time : {103.3, 103.6})
            playing.render(setup, time);
        KAMURO_NEAR(largestDifference(playing.render(setup, 103.9), fresh.render(setup, 103.9)), 0, 2);
    }

    void aRestingSkyGivesWayToItsNextShot()
    {
        const RenderSetup setup = RenderSetup::of(
            std::make_shared<const Show>(*showFrom(
                R"("smoke": 0, "frame": {}, "titles": [{"text": "A", "layout": "caption", "time": 0.5, "duration": 1}], )"
                R"("cues": [{"time": 5, "preset": "Red Peony"}, {"time": 14, "preset": "Red Peony"}])")),
            size);
        Renderer playing;
        for (int frame = 0; frame <= 150; ++frame) {
            const QImage picture = playing.render(setup, frame / 10.0);
            if (frame % 10 == 0)
                KAMURO_NEAR(largestDifference(picture, Renderer().render(setup, frame / 10.0)), 0, 2);
        }
    }

    void aRendererFollowsANewSize()
    {
        RenderSetup setup = RenderSetup::of(std::make_shared<const Show>(lakeShow()), {160, 90});
        Renderer renderer;
        QCOMPARE(renderer.render(setup, 6).size(), setup.size);
        setup.size = {320, 240};
        KAMURO_NEAR(largestDifference(renderer.render(setup, 6), Renderer().render(setup, 6)), 0, 1);
    }
};

const bool rendererTestAdded = addSuite<RendererTest>();

} // namespace kamuro::test

#include "renderer_test.moc"
