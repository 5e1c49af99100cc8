#include "core/format/built_in.h"
#include "core/render/quality_governor.h"
#include "core/render/renderer.h"
#include "core/render/show_calmer.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include "core/render/scenery/photo.h"
#include "core/schedule/schedule.h"
#include <QBuffer>
#include <QLineF>
#include <QPainter>
#include <QTemporaryDir>

namespace kamuro::test {

class SceneryTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{640, 360};
    QTemporaryDir m_folder;

    static Show shell(const QString& preset, const QString& keys = {})
    {
        return *showFrom(
            QString(R"(%1"frame": {}, "cues": [{"time": 5, "preset": "%2", "seed": 1}])").arg(keys, preset));
    }

    static QImage pictureOf(const Show& show, double time)
    {
        return Renderer().render(RenderSetup::of(std::make_shared<const Show>(show), size), time);
    }

    static Light addedBy(const Show& show, double time, QRect area)
    {
        return lightIn(pictureOf(show, time), area) + lightIn(pictureOf(show, -100), area) * -1;
    }

private slots:
    void aBurstLightsSkyGroundAndWaterInItsColour()
    {
        for (const char* setup : {"field", "mountains", "lake", "city"}) {
            for (const QRect area : {QRect(150, 120, 40, 60), QRect(280, 338, 80, 20)}) {
                const QString keys = QString(R"("scene": "%1",)").arg(setup);
                const Light red = addedBy(shell("Red Peony", keys), 6, area);
                const Light green = addedBy(shell("Green Peony", keys), 6, area);
                QVERIFY2(red.red > 3 * red.green && green.green > 3 * green.red && red.red > 0.3F,
                         qPrintable(QString("%1 at %2: %3").arg(setup).arg(area.y()).arg(red.red)));
            }
        }
    }

    void waterRipples()
    {
        const Show lake = shell("Red Peony", R"("scene": {"type": "lake", "dusk": 0.8},)");
        QVERIFY(largestDifference(pictureOf(lake, -9).copy(0, 300, 640, 60),
                                  pictureOf(lake, -8.5).copy(0, 300, 640, 60)) > 5);
        QCOMPARE(largestDifference(pictureOf(lake, -9).copy(0, 0, 640, 250),
                                   pictureOf(lake, -8.5).copy(0, 0, 640, 250)),
                 0);
    }

    void aDenseFinaleBurnsOutInAFringeOfItsColour()
    {
        Show show = shell("Red Peony");
        for (int cue = 0; cue < 120; ++cue)
            show.cues.put(Shot{.preset = show.presets[0]->id,
                               .time = 4 + cue / 120.0,
                               .angle = cue % 11 - 5.0,
                               .seed = cue});
        const QImage picture = pictureOf(show, 6);
        const Light heart = lightIn(picture, {280, 120, 80, 60});
        const Light fringe = fringesIn(picture);
        KAMURO_NEAR(heart.green / heart.red, 1.0F, 0.1F);
        QVERIFY2(fringe.red > 2.5F * fringe.green, qPrintable(QString::number(fringe.red / fringe.green)));
    }

    void anOrbitedCameraDrawsWhereItProjects()
    {
        const ShowRef show = showFrom(
            R"("scene": "black", "roughness": 0, "frame": {}, "camera": {"orbit": 40, "tilt": 9, "zoom": 0.8, "x": 30}, "positions": [{"name": "A", "x": 140, "z": 60}], "cues": [{"time": 5, "preset": "Red Peony", "position": "A"}])");
        const Camera camera = Camera::of(show->settings, size);
        const Vec3 burst = Vec3{140, 0, 60} + ascentOf(Schedule(*show).first().launch).burst.place;
        KAMURO_NEAR((camera.placeAt(camera.project(burst), burst) - burst).length(), 0.0, 1e-6);
        const QImage picture = pictureOf(*show, 5.02);
        QVERIFY(totalLight(picture, {camera.project(burst).toPoint() - QPoint(12, 12), QSize(24, 24)}) >
                0.6 * totalLight(picture));
    }

    void theOutlineHasTheAspectRatio()
    {
        const Camera camera = Camera::of({.aspect = Aspect::Upright}, size);
        KAMURO_NEAR(camera.outline.width() / camera.outline.height(), 9.0 / 16, 1e-9);
        QVERIFY(camera.outline.contains(camera.project({279, 290})));
    }

    void aPhotoStandsUprightBehindItsMask()
    {
        // Recorded on its side: what is stored on the left, in red, is the top.
        QImage stored(90, 160, QImage::Format_RGB32);
        stored.fill(QColor(0, 0, 90));
        QPainter(&stored).fillRect(0, 0, 45, 160, QColor(90, 0, 0));
        QBuffer jpeg;
        stored.save(&jpeg, "JPEG");
        const QByteArray exif =
            QByteArray::fromHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
        writeBytes(m_folder.filePath("photo.jpg"), jpeg.data().left(2) + exif + jpeg.data().mid(2));
        QImage mask(16, 9, QImage::Format_ARGB32);
        mask.fill(Qt::black);
        QPainter(&mask).fillRect(0, 0, 8, 9, Qt::white);
        mask.save(m_folder.filePath("mask.png"));

        Show show = shell("Green Peony");
        show.settings.scene = {.type = SceneType::Photo,
                               .photo = m_folder.filePath("photo.jpg"),
                               .mask = m_folder.filePath("mask.png"),
                               .horizon = 0.3,
                               .brightness = 1};
        KAMURO_NEAR(Camera::of(show.settings, size).project({}).y(), 0.7 * 360, 0.01);
        KAMURO_NEAR(qRed(pictureOf(show, 0).pixel(50, 50)), 90, 4);
        KAMURO_NEAR(qBlue(pictureOf(show, 0).pixel(50, 300)), 90, 4);
        QVERIFY(addedBy(show, 6, {340, 0, 300, 360}).green > 20 * addedBy(show, 6, {0, 0, 300, 360}).green);

        writeBytes(m_folder.filePath("photo.jpg"), "<svg xmlns='urn:x' width='9' height='9'></svg>");
        KAMURO_SAYS(checkPhoto(show.settings.scene).error().message, "The plain sky stands in");
        QVERIFY(qBlue(pictureOf(show, 0).pixel(50, 200)) > qRed(pictureOf(show, 0).pixel(50, 200)));
    }

    void reducedFlashingSteadiesTheLight()
    {
        const auto jolt = [](const Show& show) {
            Renderer renderer;
            const RenderSetup setup =
                RenderSetup::of(std::make_shared<const Show>(show), size / 2, Background::Transparent);
            double before = totalLight(renderer.render(setup, 4.98));
            double worst = 0;
            for (int frame = 0; frame < 120; ++frame) {
                const double now = totalLight(renderer.render(setup, 5 + frame / 60.0));
                worst = std::max(worst, now - std::exchange(before, now));
            }
            return worst;
        };
        QVERIFY(jolt(ShowCalmer().of(shell("Titanium Salute"))) < 0.4 * jolt(shell("Titanium Salute")));
        QCOMPARE(ShowCalmer().of(shell("White Strobe")).presets[0]->layers[0].strobe, 0.0);
    }

    void aSlowMachineGetsLessToDrawAndGetsItBack()
    {
        QualityGovernor governor;
        for (int frame = 0; frame < 100; ++frame)
            governor.note(frame == 40 ? 0.3 : 0.01, 1.0 / 60);
        QCOMPARE(governor.quality().sparks, 1.0);
        for (int frame = 0; frame < 40; ++frame)
            governor.note(0.05, 1.0 / 60);
        QVERIFY(governor.quality().resolution < 0.6 && governor.quality().sparks < 0.5);
        const auto drawn = [](const ShowRef& show, double time, double sparks) {
            Renderer renderer;
            RenderSetup setup = RenderSetup::of(show, size, Background::Transparent);
            setup.quality = RenderQuality::live(sparks);
            const double light = totalLight(renderer.render(setup, time));
            return std::pair<double, double>(renderer.particles(), light);
        };
        for (const auto& [show, time, most] :
             {std::tuple(std::make_shared<const Show>(shell("Gold Willow")), 7, 0.3),
              {fixtureShow("heavy-finale.kshow"), 102, 1}}) {
            const auto [fewer, theirLight] = drawn(show, time, 0.3);
            const auto [all, light] = drawn(show, time, 1);
            QVERIFY(fewer < most * all);
            KAMURO_NEAR(theirLight / light, 1.0, 0.1);
        }
        for (int frame = 0; frame < 1000; ++frame)
            governor.note(0.002, 1.0 / 60);
        QCOMPARE(governor.quality().sparks, 1.0);
    }

    void everyExampleOpensWithinTheLimits()
    {
        QCOMPARE(exampleNames().size(), 7);
        for (const QString& name : exampleNames())
            QVERIFY(Schedule(exampleShow(name)).duration() > 30 &&
                    Schedule(exampleShow(name)).overloads().empty());
    }
};

const bool sceneryTestAdded = addSuite<SceneryTest>();

} // namespace kamuro::test

#include "scenery_test.moc"
