#include "core/format/built_in.h"
#include "core/format/kamuro_text.h"
#include "core/render/show_calmer.h"

#include "core/render/camera/camera_path.h"
#include "core/render/camera/easing.h"
#include "core/render/camera/ready_views.h"
#include "core/render/renderer.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class CameraTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{960, 540};

    /// Around the pixels that are well lit.
    static QRect litPartOf(const QImage& picture)
    {
        QRect lit;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                if (qGreen(picture.pixel(x, y)) > 150)
                    lit |= QRect(x, y, 1, 1);
            }
        }
        return lit;
    }

    /// The textbook formula, which shares nothing with Camera.
    static QPointF pinhole(const Pose& pose, Vec3 place)
    {
        const Vec3 forward = (pose.target - pose.eye).unit();
        const Vec3 right = forward.cross({0, 1, 0}).unit();
        const Vec3 way = place - pose.eye;
        const double pixels = size.height() / 2.0 / std::tan(radians(pose.fov / 2)) / way.dot(forward);
        return {size.width() / 2.0 + way.dot(right) * pixels,
                size.height() * (0.5 + pose.shift) - way.dot(right.cross(forward)) * pixels};
    }

    static CameraKey keyOf(double time, const Pose& pose, bool cut = false)
    {
        return {pose, CameraKeyId::fresh(), time, cut};
    }

    static QString refusalOf(const QString& keys)
    {
        const Result<KamuroFile> file =
            parseKamuroText(R"({"format": "kamuro-show", "camera": {"keys": [)" + keys + "]}}");
        return file ? QString() : file.error().message;
    }

private slots:
    void aRingIsWhereThePinholeFormulaHasIt()
    {
        Show show = *showFrom(
            R"("scene": "black", "smoke": 0, "glow": 0, "trail": 0.01, "presets": [{"name": "Ring", "flash": 0, "tail": "none", "layers": [{"shape": "ring", "diameter": 120, "stars": 200, "size": 0.8, "bloom": 1, "color": "green", "variety": 0, )"
            R"("fire": {"dust": 0, "flames": 0, "grains": 0, "embers": 0, "glow": 0}}]}], )"
            R"("positions": [{"name": "A", "x": 30, "y": 20, "z": -40}], "cues": [{"time": 5, "preset": "Ring", "position": "A", "height": 130}])");
        const ScheduledCue shot = Schedule(show).first();
        const Vec3 burst = shot.origin + ascentOf(shot.launch).burst.place;
        KAMURO_NEAR(burst.y, 150.0, 0.01);
        for (const Pose& pose :
             {Pose(), Pose{{260, 40, 200}, {0, 170, 0}, 35}, Pose{{-90, 380, -330}, {60, 120, 0}, 28},
              Pose{{0, 2, 300}, {0, 2, 0}, 60, 0.4}}) {
            show.settings.camera = {
                .mode = CameraMode::Keys,
                .keys = {keyOf(0, {{500, 9, 0}}), keyOf(6, pose), keyOf(20, {{0, 90, 900}})}};
            QPolygonF ring;
            const Bloom bloom = bloomsOf(*shot.preset, shot.launch).front();
            for (const Vec3 place : bloom.places)
                ring.append(pinhole(pose, burst + place));
            const QRectF wanted = ring.boundingRect();
            const QRectF lit =
                litPartOf(Renderer().render(RenderSetup::of(std::make_shared<const Show>(show), size), 6));
            KAMURO_NEAR(lit.width() / wanted.width(), 1.0, 0.02);
            KAMURO_NEAR(lit.height() / wanted.height(), 1.0, 0.02);
            KAMURO_NEAR(QLineF(lit.center(), wanted.center()).length() / wanted.height(), 0.0, 0.01);
        }
    }

    void seekingEqualsPlayingThroughMovesAndCuts_data()
    {
        QTest::addColumn<double>("rate");
        QTest::addColumn<double>("trail");
        QTest::addColumn<bool>("directed");
        QTest::newRow("keys") << 60.0 << 0.08 << false;
        QTest::newRow("keys, slow with long trails") << 23.0 << 0.4 << false;
        QTest::newRow("director") << 30.0 << 0.15 << true;
    }
    void seekingEqualsPlayingThroughMovesAndCuts()
    {
        QFETCH(double, rate);
        QFETCH(double, trail);
        QFETCH(bool, directed);
        Show show = exampleShow("6-harbour.kshow");
        show.settings.trail = trail;
        show.settings.camera = {.mode = directed ? CameraMode::Director : CameraMode::Keys,
                                .keys = {keyOf(8, {}), keyOf(10.5, {{350, 60, 100}, {-100, 100, 0}, 60}),
                                         keyOf(11.01, {{-190, 60, -300}, {-190, 90, 0}}, true),
                                         keyOf(12, {{-150, 200, 20}, {90, 200, 0}}), keyOf(12.5, {}, true)}};
        const RenderSetup setup = RenderSetup::of(std::make_shared<const Show>(show), size / 2);
        Renderer playing;
        for (int frame = 0; frame <= 4.5 * rate; ++frame) {
            const double time = 8.5 + frame / rate;
            const QImage played = playing.render(setup, time);
            if (frame % qRound(rate / 2) <= 1)
                KAMURO_NEAR(largestDifference(played, Renderer().render(setup, time)), 0, 3);
        }
    }

    void keysAreEasedWithoutOvershootAndCircleTheirTarget()
    {
        const Vec3 target{0, 100, 0};
        const CameraKeys keys{keyOf(2, {{0, 2, 400}, target}), keyOf(6, {{400, 2, 0}, target}),
                              keyOf(9, {{0, 300, -400}, target, 20}), keyOf(12, {{0, 50, 50}, target}, true)};
        QVERIFY(poseAt(keys, 0) == keys[0] && poseAt(keys, 11.99) == keys[2] && poseAt(keys, 12) == keys[3]);
        KAMURO_NEAR((poseAt(keys, 6).eye - keys[1].eye).length(), 0.0, 1e-6);
        KAMURO_NEAR((poseAt(keys, 4).eye - target).length(), (keys[0].eye - target).length(), 1);
        const auto velocityAt = [&](double time) {
            return (poseAt(keys, time + 1e-3).eye - poseAt(keys, time).eye) * 1e3;
        };
        KAMURO_NEAR(velocityAt(2).length() + velocityAt(8.999).length(), 0.0, 1);
        QVERIFY(velocityAt(6).length() > 50);
        KAMURO_NEAR((velocityAt(6) - velocityAt(5.999)).length(), 0.0, 1);
        for (int step = 0; step < 100; ++step)
            QVERIFY(poseAt(keys, 0.1 * step).eye.y >= 2 && poseAt(keys, 0.1 * step).fov <= 40 + 1e-9);
    }

    void badKeysAreRefusedWithTheirPath()
    {
        KAMURO_SAYS(refusalOf(R"({"time": 3}, {"time": 1}, {"time": 3})"),
                    "camera.keys[2].time: there are two keys at 3 s");
        KAMURO_SAYS(refusalOf(R"({"eye": [1, 2, 3], "target": [1, 2, 3]})"),
                    "camera.keys[0].eye: the eye is on its target");
        KAMURO_SAYS(refusalOf(R"({}, {"time": 1, "eye": [0, -1, 9]})"),
                    "camera.keys[1].eye: the eye is under the ground");
        KAMURO_SAYS(refusalOf(R"({"fov": 0})"), "camera.keys[0].fov: 0 is outside");
        KAMURO_SAYS(refusalOf(R"({"target": [0, 1]})"), "camera.keys[0].target: expected three numbers");
        const ShowRef show = showFrom(R"("camera": {"keys": [{"time": 3}, {"time": 1}]})");
        QVERIFY(show->settings.cameraMode() == CameraMode::Keys &&
                show->settings.camera.keys.first().time == 1);
        QVERIFY(showFrom(R"("scene": "photo", "camera": {"mode": "director"})")->settings.cameraMode() ==
                CameraMode::Fixed);
    }

    void aVersion1CameraKeepsItsFraming()
    {
        // As the release drew it.
        const ShowRef show = showFrom(
            R"("version": 1, "frame": {}, "camera": {"orbit": 40, "tilt": 9, "zoom": 0.8, "x": 30, "y": -10})");
        const double scale = 0.8 * 540 / (297.5 / 0.92);
        const double eye = 1680 * std::tan(radians(9.7));
        const Vec3 turned = Vec3{140, 90, 60}.turned(radians(-40));
        const double nearness = 1 / (1 - turned.z / 1680);
        const QPointF at = viewAt(*show, size, 0).project({140, 90, 60});
        KAMURO_NEAR(at.x(), 480 + (turned.x * nearness - 30) * scale, 1e-6);
        KAMURO_NEAR(at.y(), 0.92 * 540 + ((eye - 90) * nearness - eye - 10) * scale, 1e-6);
    }

    void starsCloseByStaySmallAndThoseBehindAreNotDrawn()
    {
        Show show = *showFrom(
            R"("scene": "black", "smoke": 0, "frame": {}, "cues": [{"time": 5, "preset": "Green Peony", "height": 150, "seed": 1}])");
        const auto lightFrom = [&](const Pose& pose) {
            show.settings.camera = {.mode = CameraMode::Keys, .keys = {keyOf(0, pose)}};
            return totalLight(
                Renderer().render(RenderSetup::of(std::make_shared<const Show>(show), size), 6.2));
        };
        QCOMPARE(lightFrom({{0, 150, 200}, {0, 150, 300}}), 0.0);
        for (int z = 0; z < 90; z += 6)
            QVERIFY(lightFrom({{3, 150, 1.0 * z}, {3, 150, -100}, 60}) < 0.1 * size.width() * size.height());
    }

    void theReadyViewsHoldTheFrame()
    {
        const ShowSettings settings;
        for (const ReadyView view : {ReadyView::Audience, ReadyView::Wide, ReadyView::Side, ReadyView::Air}) {
            const Camera camera = Camera::of(settings, size, {}, poseOf(view, settings));
            QVERIFY(camera.outline.contains(camera.project({})) &&
                    camera.outline.contains(camera.project({150, 280, 0})));
        }
    }

    void reducedFlashingCalmsTheCamera()
    {
        const auto largestStep = [](const Show& show) {
            const Schedule schedule(show);
            CameraPath cameraPath;
            cameraPath.follow(schedule, size);
            double largest = 0;
            for (int frame = 0; frame < 60 * 30; ++frame)
                largest = std::max(largest, (cameraPath.cameraAt((frame + 1) / 30.0).eye -
                                             cameraPath.cameraAt(frame / 30.0).eye)
                                                .length());
            return largest;
        };
        const Show show = exampleShow("6-harbour.kshow");
        QVERIFY(largestStep(show) > 300 && largestStep(ShowCalmer().of(show)) < 15);
    }
};

const bool cameraTestAdded = addSuite<CameraTest>();

} // namespace kamuro::test

#include "camera_test.moc"
