#include "core/format/built_in.h"
#include "core/render/air/smoke_painter.h"
#include "core/render/frame_planner.h"
#include "core/render/render_thread.h"
#include "core/render/show_calmer.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace kamuro::test {

class AirTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{960, 540};

    /// Draws only the smoke of a show.
    class SmokeWatcher {
    public:
        explicit SmokeWatcher(const Show& show, RenderQuality quality = {})
            : m_setup{.show = std::make_shared<const Show>(show), .size = size, .quality = quality}
        {
        }

        const Plane& opacityAt(double time)
        {
            m_plan = m_planner.plan(m_setup, time, {}, false);
            m_smokes = m_cache.fetch(m_plan->smoking, {time, m_plan->smokeStride}, true, m_workers);
            return m_painter.paint(*m_plan, m_smokes, {&m_grid}, m_workers).opacity;
        }

        /// Where puffs are that are still bursting, in the pixels of the opacity.
        QList<QRectF> newPuffs() const
        {
            QList<QRectF> areas;
            const Camera& camera = m_plan->view.camera;
            for (const auto& [shotPart, packets] : m_smokes) {
                for (std::size_t index = 0; index < packets.size() * packetStars; ++index) {
                    Parcel parcel;
                    parcel.forEachWith(
                        packets[index / packetStars],
                        [&](float& own, const PerStar<float>& lanes) { own = lanes[index % packetStars]; });
                    const double age = m_plan->time - shotPart->time - parcel.birth;
                    const Vec3 place{parcel.place[0] + parcel.thrust[0], parcel.place[1] + parcel.thrust[1],
                                     parcel.place[2] + parcel.thrust[2]};
                    const QPointF reach = QPointF(2, 2) * parcel.radius * camera.scale;
                    if (parcel.radius > 0 && age > 0 && age < 0.25)
                        areas.append({(camera.project(shotPart->scheduled->origin + place) - reach) / 2,
                                      QSizeF(reach.x(), reach.y())});
                }
            }
            return areas;
        }

    private:
        RenderSetup m_setup;
        WorkerPool m_workers;
        FramePlanner m_planner;
        SmokeCache m_cache;
        LightGrid m_grid{size.width()};
        SmokePainter m_painter{size};
        std::optional<FramePlan> m_plan;
        std::vector<SmokeInAir> m_smokes;
    };

    static Show peony(const QString& keys = {})
    {
        return *showFrom(
            keys +
            R"("frame": {"width": 640, "height": 360, "y": 170}, "cues": [{"time": 5, "preset": "Red Peony", "height": 160}])");
    }

    static double meanIn(const Plane& plane, QRect area)
    {
        double sum = 0;
        for (int y = area.top(); y <= area.bottom(); ++y)
            sum += std::accumulate(plane.row(y) + area.left(), plane.row(y) + area.right() + 1, 0.0);
        return sum / area.width() / area.height();
    }

    static QImage pictureOf(const Show& show, double time, RenderQuality quality = {})
    {
        return Renderer().render({.show = std::make_shared<const Show>(show),
                                  .size = size,
                                  .background = Background::Transparent,
                                  .quality = quality},
                                 time);
    }

private slots:
    void smokeDriftsWithABreezeAndIsGoneInHalfAMinute()
    {
        const auto middleAt = [](const Show& show, double time) {
            SmokeWatcher watcher(show);
            const Plane& opacity = watcher.opacityAt(time);
            double sum = 0;
            double moment = 0;
            for (int x = 0; x < size.width() / 2; ++x) {
                const double own = meanIn(opacity, {x, 0, 1, size.height() / 3});
                sum += own;
                moment += own * x;
            }
            return sum > 0 ? moment / sum * 2 / Camera::of(show.settings, size).scale : -1;
        };
        for (const Show& show : {peony(), peony(R"("wind": -6,)")}) {
            // Eddies, and parts that fade first, move the middle by a few metres more or less.
            KAMURO_NEAR(middleAt(show, 20) - middleAt(show, 10), 10 * breezeOf(show.settings).x, 5);
        }
        QVERIFY(breezeOf(peony().settings).x > 1 && breezeOf(peony(R"("wind": -6,)").settings).x < -6);
        QVERIFY(middleAt(peony(), 30) > 0);
        QCOMPARE(middleAt(peony(), 40), -1.0);
    }

    void smokeTakesTheStarsColourAndHasNoAlphaUnlit()
    {
        const QRect middle(440, 240, 80, 80);
        const Light smoky = lightIn(pictureOf(peony(), 6.2), middle);
        const Light clear = lightIn(pictureOf(peony(R"("smoke": 0,)"), 6.2), middle);
        QVERIFY(smoky.red > 1.2 * clear.red && smoky.red - clear.red > 3 * (smoky.green - clear.green));
        QCOMPARE(totalLight(pictureOf(peony(), 15)), 0.0);
    }

    void reducedFlashingCalmsTheLightOnTheSmoke()
    {
        const Show show = *showFrom(
            R"("frame": {}, "cues": [{"time": 5, "preset": "Red Peony"}, {"time": 9, "preset": "Titanium Salute"}])");
        QVERIFY(totalLight(pictureOf(ShowCalmer().of(show), 9.03)) < 0.2 * totalLight(pictureOf(show, 9.03)));
    }

    void theSmokeOfAnyShotIsBounded()
    {
        const QStringList layers(50, R"({"burn": 30, "stars": 40, "motion": {"type": "spin", "rate": 12}})");
        const PresetRef preset = presetFrom(R"("layers": [)" + layers.join(u',') + "]");
        const auto parcelsAt = [&](double time) {
            return smokeOf(*preset, launchOf({}, *preset, 0), Part::Burst, {time}).size() * packetStars;
        };
        QVERIFY(parcelsAt(0) < 60'000 && parcelsAt(45) < 5000);
    }

    void smokeNeverPops_data()
    {
        QTest::addColumn<bool>("isLake");
        QTest::addColumn<double>("start");
        QTest::newRow("the lake show's finale, live") << true << 94.0;
        QTest::newRow("a barrage, exact") << false << 25.0;
    }

    void smokeNeverPops()
    {
        QFETCH(const bool, isLake);
        QFETCH(const double, start);
        // As 32 pixels are at 1080p.
        constexpr int side = 8;
        constexpr int columns = size.width() / 2 / side;
        Show show = isLake ? lakeShow() : *fixtureShow("barrage-1.kshow");
        if (isLake)
            show.settings.camera = {};
        SmokeWatcher watcher(show, isLake ? RenderQuality::live() : RenderQuality::exact());
        std::vector<double> covers(columns * (size.height() / 2L / side));
        double largest = 0;
        for (int frame = 0; frame <= 20 * 60; ++frame) {
            const Plane& opacity = watcher.opacityAt(start + frame / 60.0);
            for (int block = 0; block < std::ssize(covers); ++block) {
                const QRect area(block % columns * side, block / columns * side, side, side);
                const double cover = meanIn(opacity, area);
                const double change = std::abs(cover - covers[block]);
                covers[block] = cover;
                if (frame > 0 && change > largest &&
                    std::ranges::none_of(watcher.newPuffs(),
                                         [&](const QRectF& puff) { return puff.intersects(area); }))
                    largest = change;
            }
        }
        QVERIFY(std::ranges::max(covers) > 0.3);
        KAMURO_NEAR(largest, 0.0, 0.03);
    }

    void liveSmokeCoversWhatExactSmokeDoes()
    {
        constexpr int side = 30;
        SmokeWatcher exact(lakeShow());
        SmokeWatcher live(lakeShow(), RenderQuality::live());
        const std::array planes{&exact.opacityAt(113), &live.opacityAt(113)};
        for (int block = 0; block < 16 * 9; ++block) {
            const QRect area(block % 16 * side, block / 16 * side, side, side);
            KAMURO_NEAR(meanIn(*planes[1], area), meanIn(*planes[0], area), 0.1);
        }
    }

    void aSeekEqualsPlayInBothQualities()
    {
        for (const RenderQuality quality : {RenderQuality::exact(), RenderQuality::live()}) {
            const RenderSetup setup{
                .show = std::make_shared<const Show>(lakeShow()), .size = size, .quality = quality};
            Renderer player;
            for (int frame = 0; frame < 60; ++frame)
                player.render(setup, 104 + frame / 30.0);
            KAMURO_NEAR(largestDifference(player.render(setup, 106), Renderer().render(setup, 106)), 0, 3);
        }
    }

    void shellsOutOfSightThinNothing()
    {
        const Show crowded = *fixtureShow("shells-out-of-sight.kshow");
        Show alone = crowded;
        for (const Cue& cue : crowded.cues) {
            if (crowded.position(cue.shot()->position) != nullptr)
                alone.cues.remove(cue.id());
        }
        QVERIFY(alone.cues.size() > 0 && alone.cues.size() < crowded.cues.size());
        for (const RenderQuality quality : {RenderQuality::exact(), RenderQuality::live()})
            KAMURO_NEAR(largestDifference(pictureOf(crowded, 9, quality), pictureOf(alone, 9, quality)), 0,
                        1);
    }

    void aPausedPictureBecomesExact()
    {
        RenderSetup setup{.show = std::make_shared<const Show>(lakeShow()),
                          .size = size,
                          .quality = RenderQuality::live(0.3)};
        RenderThread thread;
        QSignalSpy pictures(&thread, &RenderThread::rendered);
        thread.request(setup, 106);
        QTRY_COMPARE_WITH_TIMEOUT(pictures.size(), 2, 60'000);
        setup.quality = RenderQuality::exact();
        const QImage exact = Renderer().render(setup, 106);
        QVERIFY(largestDifference(pictures[0][0].value<QImage>(), exact) > 20);
        QCOMPARE(largestDifference(pictures[1][0].value<QImage>(), exact), 0);
    }

    void aBlobKeepsItsSumAndItsPlaceInEveryStrip()
    {
        WorkerPool workers;
        BlobPyramid pyramid({300, 200}, 2);
        for (int step = 0; step < 80; ++step) {
            const QPointF place(140 + 0.37 * step, 70 + 0.61 * step);
            const double sigma = std::exp2(step % 7 / 2.0);
            LooseBlobs blobs{.x = {static_cast<float>(place.x())},
                             .y = {static_cast<float>(place.y())},
                             .sigma = {static_cast<float>(sigma)},
                             .values = {{{3}, {5}}},
                             .count = 1};
            sortBlobs(blobs, pyramid.batch(step % BlobPyramid::batches));
            const Plane& plane = pyramid.draw(workers)[1];
            double sum = 0;
            QPointF moment;
            double squares = 0;
            for (int y = 0; y < plane.height(); ++y) {
                for (int x = 0; x < plane.width(); ++x) {
                    const QPointF away = QPointF(x + 0.5, y + 0.5) - place;
                    sum += plane.row(y)[x];
                    moment += away * plane.row(y)[x];
                    squares += QPointF::dotProduct(away, away) * plane.row(y)[x];
                }
            }
            KAMURO_NEAR(sum, 5, 0.02);
            KAMURO_NEAR(moment.manhattanLength() / sum, 0, 0.01);
            // The enlargements between the levels widen it.
            KAMURO_NEAR(std::sqrt(squares / sum / 2) / sigma, 1.15, 0.2);
        }
    }
};

const bool airTestAdded = addSuite<AirTest>();

} // namespace kamuro::test

#include "air_test.moc"
