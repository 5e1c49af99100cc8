#include "core/render/camera/camera_path.h"
#include "core/render/renderer.h"
#include "core/render/scenery/photo.h"
#include "core/render/scenery/scenery_kernels.h"
#include "core/render/scenery/skyline.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include <QPainter>
#include <QTemporaryDir>

namespace kamuro::test {

class WorldTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{640, 360};

    static QImage pictureOf(const Show& show, double time)
    {
        return Renderer().render(RenderSetup::of(std::make_shared<const Show>(show), size), time);
    }

    static Show seenFrom(Show show, const Pose& pose)
    {
        show.settings.camera = {.mode = CameraMode::Keys, .keys = {CameraKey{pose}}};
        return show;
    }

    /// The share of a pixel whose rays meet a flat face.
    static double plainCoverage(const Camera& camera, QPoint pixel, Vec3 corner, Vec3 across, Vec3 up)
    {
        constexpr int side = 8;
        const Vec3 normal = across.cross(up);
        double hits = 0;
        for (int sample = 0; sample < side * side; ++sample) {
            const int row = sample / side;
            const Vec3 ray = camera.rayAt(pixel + QPointF(sample % side + 0.5, row + 0.5) / side);
            const double depth = (corner - camera.eye).dot(normal) / ray.dot(normal);
            const Vec3 met = camera.eye + ray * depth - corner;
            const auto isWithin = [&](Vec3 edge) {
                return met.dot(edge) >= 0 && met.dot(edge) <= edge.dot(edge);
            };
            hits += depth > 0 && isWithin(across) && isWithin(up) ? 1 : 0;
        }
        return hits / (side * side);
    }

    static std::unique_ptr<SceneTile> painted(const std::vector<Decal>& decals)
    {
        auto scene = std::make_unique<SceneTile>();
        clearTile(*scene);
        for (const Decal& each : decals)
            paintDecal(*scene, {}, each);
        return scene;
    }

private slots:
    void aBlockCoversWhatItsRaysMeet()
    {
        // The second reaches behind the eye.
        for (const double length : {14.0, 400.0}) {
            const Camera camera =
                Camera::of({}, {tile::width, tile::height}, {}, Pose{{30, 22, 90}, {0, 8, 0}, 25});
            const Solid solid{{0, 8, 0}, {Vec3{20, 0, 0}, Vec3{0, 8, 0}, Vec3{0, 0, length}}};
            std::vector<Decal> decals;
            const Night night;
            DecalMaker(camera, night, DecalMaker::Role::Structure, decals).add(object::Cuboid{solid, {}, {}});
            const std::unique_ptr<SceneTile> scene = painted(decals);
            double error = 0;
            double sum = 0;
            for (int cell = 0; cell < tile::width * tile::height; ++cell) {
                const QPoint pixel(cell % tile::width, cell / tile::width);
                const Vec3 depth{0, 0, 2 * length};
                const double wanted =
                    plainCoverage(camera, pixel, {20, 0, -length}, depth, {0, 16, 0}) +
                    plainCoverage(camera, pixel, {-20, 16, -length}, depth, {40, 0, 0}) +
                    (length < 90 ? plainCoverage(camera, pixel, {-20, 0, length}, {40, 0, 0}, {0, 16, 0})
                                 : 0);
                error += std::abs(1 - scene->rows[pixel.y()].bare[pixel.x()] - wanted);
                sum += wanted;
            }
            KAMURO_NEAR(error / sum, 0.0, 0.01);
        }
    }

    void aLampMatchesThePlainFormula()
    {
        const std::unique_ptr<SceneTile> scene =
            painted({{decal::Lamp{40.3F, 15.8F, 2.5F, 11, {0, 2, 0}, {0, 0.5F, 0}}, QRect(20, 0, 40, 32)}});
        for (int x = 25; x < 55; ++x) {
            const double away = std::pow(x + 0.5 - 40.3, 2) + std::pow(16.5 - 15.8, 2);
            const auto within = [&](double radius) {
                return std::pow(std::max(0.0, 1 - away / (radius * radius)), 2);
            };
            KAMURO_NEAR(scene->rows[16].light[1][x],
                        2 * within(2.5) + 0.5 * within(11) / (1 + 30 * away / 121), 1e-4);
        }
    }

    void aTowerHidesWhatIsBehindItAndCatchesLight()
    {
        const auto greenOnTower = [](const QString& scene, int z) {
            const Show show = seenFrom(
                *showFrom(
                    QString(
                        R"("scene": "%1", "smoke": 0, "glow": 0, "structures": [{"name": "T", "type": "tower", "size": 400, "lamps": "black"}], "positions": [{"name": "A", "z": %2}], )"
                        R"("cues": [{"time": 5, "preset": "Green Peony", "position": "A", "height": 150, "seed": 1}])")
                        .arg(scene)
                        .arg(z)),
                {{0, 150, 600}, {0, 150, 0}, 30});
            const QRect wall(304, 130, 32, 100);
            return lightIn(pictureOf(show, 6), wall).green - lightIn(pictureOf(show, -9), wall).green;
        };
        QVERIFY(greenOnTower("black", -150) < 0.01 * greenOnTower("black", 150));
        QVERIFY(greenOnTower("plain", -150) > 5);
    }

    void theCityStandsAtATrueScaleAllRound()
    {
        double tallest = 0;
        for (const SceneObject& each : cityWorld().objects) {
            if (const auto* block = std::get_if<object::Cuboid>(&each)) {
                tallest = std::max(tallest, block->solid.centre.y + block->solid.halves[1].y);
                QVERIFY(shoreDistanceAt(block->solid.centre) < 0);
            }
        }
        QVERIFY(tallest > 220 && tallest < 400);
        const Show city = *showFrom(R"("scene": "city")");
        const Show plain = *showFrom(R"("scene": "plain")");
        for (int turn = 0; turn < 6; ++turn) {
            const Pose pose{Vec3{0, 30.0 + 60 * turn, 300}.turned(turn), {0, 40.0 + 50 * turn, 0}};
            QVERIFY(totalLight(pictureOf(seenFrom(city, pose), 0)) >
                    1.5 * totalLight(pictureOf(seenFrom(plain, pose), 0)));
        }
    }

    void aReflectionRunsTowardTheViewerInAColumn()
    {
        const Show show = *showFrom(
            R"("scene": "lake", "smoke": 0, "frame": {}, "positions": [{"name": "A", "x": 100}], "cues": [{"time": 5, "preset": "Red Flame", "position": "A"}])");
        const QPoint foot = viewAt(show, size, 0).project({100, 0, 0}).toPoint();
        const auto redAt = [&](QPoint offset) {
            const QRect area(foot + offset - QPoint(8, 0), QSize(16, 10));
            return lightIn(pictureOf(show, 6), area).red - lightIn(pictureOf(show, -9), area).red;
        };
        QVERIFY(redAt({0, 25}) > 0.05 && redAt({0, 25}) > 10 * redAt({30, 25}));
    }

    void lightOnThePhotosGroundHasNoEdge()
    {
        const QTemporaryDir folder;
        QImage photo(16, 9, QImage::Format_RGB32);
        photo.fill(QColor(20, 20, 20));
        photo.save(folder.filePath("photo.png"));
        // At the usual exposure the light adds less than a level to a pixel, and is lost in the dither.
        Show show = *showFrom(
            R"("smoke": 0, "exposure": 3, "frame": {}, "cues": [{"time": 5, "preset": "Green Peony", "height": 70, "seed": 1}])");
        show.settings.scene = {
            .type = SceneType::Photo, .photo = folder.filePath("photo.png"), .horizon = 0.3, .brightness = 1};
        const QImage lit = pictureOf(show, 5.6);
        const QImage dark = pictureOf(show, -9);
        const auto added = [&](int y) {
            return lightIn(lit, {370, y, 60, 3}).green - lightIn(dark, {370, y, 60, 3}).green;
        };
        for (int y = 230; y < 270; y += 3)
            KAMURO_NEAR(added(y + 3) * added(y - 3) / (added(y) * added(y)), 1.0, 0.2);
    }

    void theGuessedForegroundFollowsTheSkyline()
    {
        QImage photo(1200, 800, QImage::Format_RGB32);
        QPainter painter(&photo);
        QLinearGradient sky(0, 0, 0, 600);
        sky.setStops({{0, QColor(10, 15, 50)}, {1, QColor(120, 90, 110)}});
        painter.fillRect(photo.rect(), sky);
        painter.fillRect(300, 100, 2, 2, Qt::white);
        for (const QRect house :
             {QRect(0, 560, 1200, 240), QRect(200, 300, 90, 300), QRect(700, 450, 300, 200)})
            painter.fillRect(house, QColor(14, 12, 12));
        painter.fillRect(0, 650, 1200, 150, QColor(200, 160, 90));
        painter.end();
        const QImage mask =
            readPhoto({.paintedMask = paintedMaskOf(guessedForeground(photo, photo.size()))}).mask;
        for (const QPoint roof : {QPoint(100, 560), QPoint(245, 300), QPoint(302, 560), QPoint(850, 450)})
            QVERIFY(qGray(mask.pixel(roof - QPoint(0, 7))) == 0 &&
                    qGray(mask.pixel(roof + QPoint(0, 7))) == 255);
    }
};

const bool worldTestAdded = addSuite<WorldTest>();

} // namespace kamuro::test

#include "world_test.moc"
