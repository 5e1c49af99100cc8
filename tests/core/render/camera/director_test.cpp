#include "core/format/built_in.h"
#include "core/render/camera/camera_path.h"
#include "core/render/camera/easing.h"
#include "core/site/camera_edits.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class DirectorTest : public QObject {
    Q_OBJECT

    static constexpr QSize wide{1920, 1080};

    static Show directed(Show show)
    {
        show.settings.camera = {.mode = CameraMode::Director};
        return show;
    }

    /// Small shells at the left, a dark pause, and then one large shell after more small ones.
    static Show sparseShow()
    {
        Show show = *showFrom(
            R"("frame": {}, "positions": [{"name": "A", "x": -150}, {"name": "B", "x": 100}], "presets": [{"name": "Small", "caliber": 50, "layers": [{}]}, {"name": "Large", "caliber": 250, "layers": [{}]}])");
        for (int cue = 0; cue < 30; ++cue)
            show.cues.put(Shot{.preset = show.presets[0]->id,
                               .position = show.positions[cue < 10 ? 0 : 1].id,
                               .time = 3.0 + 1.5 * cue + (cue < 10 ? 0 : 6),
                               .seed = cue});
        show.cues.put(Shot{.preset = show.presets[1]->id, .position = show.positions[1].id, .time = 50});
        return directed(show);
    }

    struct Filming {
        Filming(const Show& show, QSize size) : schedule(show) { cameraPath.follow(schedule, size); }
        Q_DISABLE_COPY_MOVE(Filming)
        ~Filming() = default;

        Schedule schedule;
        CameraPath cameraPath;
    };

    /// Of all stars at their bloom, the share that is in the picture; and the median share of its height that
    /// a burst has.
    static std::pair<double, double> framingOf(const Show& show, QSize size)
    {
        Filming filming(show, size);
        double stars = 0;
        double inside = 0;
        std::vector<double> heights;
        for (const ScheduledCue& shot : filming.schedule.cues()) {
            const Bloom bloom = bloomsOf(*shot.preset, shot.launch).front();
            const Camera camera = filming.cameraPath.cameraAt(shot.time + *bloom.layer->bloom);
            QPolygonF points;
            for (const Vec3 place : bloom.places)
                points.append(camera.project(shot.origin + ascentOf(shot.launch).burst.place + place));
            stars += static_cast<double>(points.size());
            inside += static_cast<double>(
                std::ranges::count_if(points, [&](QPointF point) { return camera.outline.contains(point); }));
            heights.push_back(points.boundingRect().height() / size.height());
        }
        std::ranges::sort(heights);
        return {inside / stars, heights[heights.size() / 2]};
    }

private slots:
    void itHoldsAFigureHoweverThatTumbles()
    {
        Show show = sparseShow();
        Preset flat = *show.presets[0];
        flat.layers[0].shape = builtIn("Pink Heart")->layers[0].shape;
        flat.layers[0].shape.tilt = 75;
        flat.layers[0].facing = Facing::Random;
        flat.caliber = 200;
        show.presets[0] = show.presets[0]->adjusted([&](Preset& preset) { preset = flat; });
        QVERIFY(framingOf(show, wide).first > 0.995);
    }

    void itComesAsCloseWhereverTheSiteLies()
    {
        const double usual = framingOf(sparseShow(), wide).second;
        for (const double z : {-1000, 1000}) {
            Show show = sparseShow();
            for (Position& position : show.positions)
                position.z = z;
            KAMURO_NEAR(framingOf(show, wide).second, usual, 0.01);
        }
    }

    void itHoldsTheBurstsAndFillsThePicture()
    {
        for (const QSize size : {wide, wide.transposed()}) {
            QVERIFY(framingOf(directed(lakeShow()), size).first > 0.995);
            QVERIFY(framingOf(sparseShow(), size).first > 0.995);
        }
        Show fixed = sparseShow();
        fixed.settings.camera = {};
        QVERIFY(framingOf(sparseShow(), wide).second > 3 * framingOf(fixed, wide).second);
    }

    void itWidensBeforeALargeShellAndNeverJerks()
    {
        Filming filming(sparseShow(), wide);
        const auto distanceAt = [&](double time) {
            return Bearing::of(*filming.cameraPath.poseAt(time)).distance;
        };
        QVERIFY(distanceAt(47) > 2 * distanceAt(30) && distanceAt(50) > distanceAt(47));
        constexpr double step = 1.0 / 30;
        for (int frame = 1; frame < 60 / step; ++frame) {
            const double time = frame * step;
            const auto eyeAt = [&](int away) { return filming.cameraPath.cameraAt(time + away * step).eye; };
            if (filming.cameraPath.lastCut(time - step, time + step) < 0)
                KAMURO_NEAR((eyeAt(1) + eyeAt(-1) - eyeAt(0) * 2).length() / (step * step) / distanceAt(time),
                            0.0, 0.4);
        }
    }

    void itCutsOnlyInTheDarkOrOnABar()
    {
        Show show = sparseShow();
        const auto cutsOf = [](const Show& filmed) {
            CameraKeys keys = directedKeys(filmed);
            keys.removeIf([](const CameraKey& key) { return !key.cut; });
            return keys;
        };
        QVERIFY(!cutsOf(show).isEmpty());
        for (const CameraKey& cut : cutsOf(show))
            QVERIFY(Schedule(show).during(cut.time, cut.time).empty());

        show = directed(lakeShow());
        show.music.songs = {{.file = "/song.wav", .length = 120}};
        for (int beat = 0; beat < 240; ++beat)
            show.music.songs[0].rhythm.beats.append(0.5 * beat);
        QVERIFY(cutsOf(show).size() >= 3);
        for (const CameraKey& cut : cutsOf(show))
            QVERIFY(std::fmod(cut.time, 2) == 0 || Schedule(show).during(cut.time, cut.time).empty());
        show.settings.camera.calm = true;
        QVERIFY(cutsOf(show).isEmpty());
    }

    void itFacesFigures()
    {
        Filming filming(directed(lakeShow()), wide);
        for (const double time : {35.0, 40.0, 43.0})
            KAMURO_NEAR(degrees(Bearing::of(*filming.cameraPath.poseAt(time)).yaw), 0.0, 1);
        QVERIFY(std::abs(degrees(Bearing::of(*filming.cameraPath.poseAt(62)).yaw)) > 5);
    }

    void itIsAFunctionOfTheTimeAndCanBeTurnedIntoKeys()
    {
        const Show show = directed(lakeShow());
        const Show keyed = withCameraKeys(show, directedKeys(show));
        QVERIFY(keyed.settings.camera.keys.size() < 45);
        Filming playing(show, wide);
        for (int time = 0; time < 120; ++time) {
            const Camera camera = playing.cameraPath.cameraAt(time);
            if (time % 24 == 0)
                QVERIFY(viewAt(show, wide, time) == camera);
            const Vec3 corner = camera.eye + camera.rayAt({200, 100}) *
                                                 Bearing::of(*playing.cameraPath.poseAt(time)).distance;
            KAMURO_NEAR(QLineF(viewAt(keyed, wide, time).project(corner), QPointF(200, 100)).length() /
                            wide.height(),
                        0.0, 0.06);
        }
    }
};

const bool directorTestAdded = addSuite<DirectorTest>();

} // namespace kamuro::test

#include "director_test.moc"
