#include "core/base/box.h"
#include "core/format/kamuro_text.h"
#include "core/model/preset/text_lines.h"
#include "core/schedule/extent.h"
#include "core/schedule/preset_colors.h"
#include "core/shapes/spots.h"
#include "core/sim/shell.h"
#include "tests/support/exact_curves.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/watched.h"

namespace kamuro::test {

class FiguresTest : public QObject {
    Q_OBJECT

    /// Fired at an angle into a wind, to make the aiming work.
    static Points starsOf(const PresetRef& preset, std::size_t layer = 0, std::optional<double> seconds = {})
    {
        return bloomsOf(*preset, launchOf({.angle = 15}, *preset, 6), seconds).at(layer).places;
    }

    static double farthestMove(const Points& from, const Points& to)
    {
        double farthest = from.size() == to.size() && !from.empty() ? 0 : HUGE_VAL;
        for (std::size_t star = 0; star < std::min(from.size(), to.size()); ++star)
            farthest = std::max(farthest, (from[star] - to[star]).length());
        return farthest;
    }

    static PresetRef ofVersion(int version, const QString& layer)
    {
        const QString text = QStringLiteral(
            R"({"format": "kamuro-presets", "version": %1, "presets": [{"name": "A", "layers": [{%2}]}]})");
        return parseKamuroText(text.arg(version).arg(layer))->presets().first();
    }

private slots:
    void aSlowlyWrittenTextHoldsWhereItWasAimed()
    {
        for (const char* burn : {"", R"("burn": 2,)"}) {
            const PresetRef preset = presetFrom(
                QString(R"("layers": [{"shape": "text", "write": "strokes", %1 "bloom": 6}])").arg(burn));
            const Bloom held = bloomsOf(*preset, launchOf({}, *preset, 0), 8).front();
            QCOMPARE(std::ssize(held.places), *preset->layers[0].stars);
            Box box;
            for (const Vec3 place : held.places)
                box.add(place);
            // A figure of the usual bloom time sinks by some metres too.
            KAMURO_NEAR(box.middle().y, 0.0, 12);
        }
    }

    void aPictureIsListedInItsOwnColours()
    {
        const PresetRef preset = presetFrom(
            R"("layers": [{"color": "red", "shape": {"type": "picture", "outline": [{"points": "0,0 1,0", "color": "blue"}, {"points": "0,1 1,1", "color": "gold"}]}}])");
        QVERIFY(signatureColor(*preset) == Rgb{0x0000ff});
        QVERIFY(mainColorsOf(preset->layers[0]) == (Palette{{0x0000ff}, {0xffd700}}));
    }

    void anOffsetMovesAFigureExactly_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("a large ring") << R"("shape": "ring", "diameter": 150, "stars": 40)";
        QTest::newRow("a small ring") << R"("shape": "ring", "diameter": 8, "stars": 40)";
        QTest::newRow("held") << R"("shape": "heart", "diameter": 60, "stars": 40, "hold": 2)";
    }
    void anOffsetMovesAFigureExactly()
    {
        QFETCH(QString, keys);
        const QString plain = u'{' + keys + u'}';
        const QString aside = u'{' + keys + R"(, "offset": {"x": -70, "y": 40, "z": 25}})";
        const PresetRef preset = presetFrom(R"("layers": [)" + plain + "]");
        Points wanted = starsOf(preset);
        for (Vec3& star : wanted)
            star += {-70, 40, 25};
        const double tolerance = 0.01 * *preset->layers[0].diameter;
        KAMURO_NEAR(farthestMove(wanted, starsOf(presetFrom(R"("layers": [)" + aside + "]"))), 0.0,
                    tolerance);
        KAMURO_NEAR(
            farthestMove(wanted, starsOf(presetFrom(R"("layers": [)" + plain + u',' + aside + "]"), 1)), 0.0,
            tolerance);
    }

    void aHeldFigureStandsAndThenFalls_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("a ring") << R"("shape": "ring")";
        QTest::newRow("wriggling") << R"("shape": "ring", "motion": "wriggle")";
        QTest::newRow("written") << R"("shape": "heart", "write": "left")";
        QTest::newRow("a sphere") << R"("stars": 50)";
    }
    void aHeldFigureStandsAndThenFalls()
    {
        QFETCH(QString, keys);
        const auto presetOf = [&](double hold) {
            return presetFrom(
                QStringLiteral(R"("layers": [{%1, "diameter": 100, "bloom": 1.37, "burn": 3, "hold": %2}])")
                    .arg(keys)
                    .arg(hold));
        };
        const PresetRef held = presetOf(4);
        const Points atBloom = starsOf(held, 0, 1.38);
        for (const double time : {2.0, 3.3, 5.3})
            KAMURO_NEAR(farthestMove(atBloom, starsOf(held, 0, time)), 0.0, 0.2);
        QVERIFY(middleOf(starsOf(held, 0, 6.4)).y < middleOf(atBloom).y - 3);
        KAMURO_NEAR(extentOf(*held).burn - extentOf(*presetOf(0)).burn, 4.0, 1e-9);
        if (!held->layers[0].motion.swerves())
            KAMURO_NEAR(farthestMove(starsOf(presetOf(0)), starsOf(held)), 0.0, 0.2);
    }

    void aSpinTurnsTheFigureAsOneBody()
    {
        const PresetRef preset = presetFrom(
            R"("layers": [{"shape": "cube", "diameter": 100, "bloom": 1, "hold": 9, "spin": 90}])");
        const Points before = starsOf(preset, 0, 5);
        const Vec3 middle = middleOf(starsOf(preset));
        Points wanted;
        for (const Vec3& star : before)
            wanted.push_back(middle + (star - middle).turned(radians(45)));
        KAMURO_NEAR(farthestMove(wanted, starsOf(preset, 0, 5.5)), 0.0, 0.3);
    }

    void aFigureIsWrittenInOrder()
    {
        const auto boxAt = [](const char* way) {
            const PresetRef preset = presetFrom(
                QStringLiteral(
                    R"("layers": [{"shape": "ring", "diameter": 100, "stars": 200, "bloom": 2, "write": "%1"}])")
                    .arg(way));
            return boxOf({{starsOf(preset, 0, 1.07), {}}}).moved(middleOf(starsOf(preset)) * -1);
        };
        KAMURO_NEAR(boxAt("left").max.x, 0.0, 4.0);
        KAMURO_NEAR(boxAt("right").min.x, 0.0, 4.0);
        KAMURO_NEAR(boxAt("top").min.y, 0.0, 4.0);
        KAMURO_NEAR(boxAt("bottom").max.y, 0.0, 4.0);
        // A ring starts on its right, and goes over its top.
        KAMURO_NEAR(boxAt("strokes").min.y, 0.0, 4.0);
    }

    void lanceworkStandsOnTheGroundToItsEnd()
    {
        const PresetRef preset = presetFrom(
            R"("lift": "ground", "layers": [{"shape": "heart", "diameter": 30, "hold": 5, "burnSpread": 0}])");
        const Points first = starsOf(preset, 0, 0.1);
        QCOMPARE(std::ssize(first), *preset->layers[0].stars);
        KAMURO_NEAR(farthestMove(first, starsOf(preset, 0, extentOf(*preset).burn - 0.1)), 0.0, 0.1);
        KAMURO_NEAR(boxOf({{first, {}}}).min.y, 2.0, 0.1);
    }

    void aCubeHasItsStarsOnItsEdges()
    {
        const Points stars = starsOf(presetFrom(R"("layers": [{"shape": "cube", "diameter": 100}])"));
        int corners = 0;
        for (const Vec3& star : stars) {
            const Vec3 own = star - middleOf(stars);
            const auto faces = std::ranges::count_if(std::array{own.x, own.y, own.z}, [](double along) {
                return std::abs(std::abs(along) - 50) < 0.2;
            });
            QVERIFY(faces >= 2);
            corners += faces == 3 ? 1 : 0;
        }
        QVERIFY(corners >= 8 && stars.size() > 100);
    }

    void aCurveInSpaceBurstsTrue()
    {
        const PresetRef preset = presetFrom(
            R"("layers": [{"diameter": 100, "shape": {"type": "formula", "x": "cos t", "y": "sin t", "z": "z = 0.7sin 3t"}}])");
        const Points exact =
            curvePoints([](double t) { return Vec3{std::cos(t), std::sin(t), 0.7 * std::sin(3 * t)} * 50; });
        const Points stars = starsOf(preset);
        for (const Vec3& star : stars)
            KAMURO_NEAR(distanceTo(exact, star - middleOf(stars)), 0.0, 0.5);
    }

    void aFlatFigureIsGivenABody()
    {
        const auto sizeWith = [](Body body) {
            return boxOf(outlineOf({.form = form::Drawing{{{{{0.5, -1}, {0.25, 1}}, {}}}},
                                    .body = body,
                                    .thickness = 0.2}))
                .size();
        };
        KAMURO_NEAR(sizeWith(Body::Extruded).z, 0.2, 1e-9);
        KAMURO_NEAR(sizeWith(Body::Lathed).x, 0.5, 0.01);
        KAMURO_NEAR(sizeWith(Body::Lathed).z, 0.5, 0.01);
    }

    void textFitsItself()
    {
        QCOMPARE(linesOf({.text = "Alexandra & Maximilian"}), (QStringList{"Alexandra & ", "Maximilian"}));
        QCOMPARE(linesOf({.text = "新年快乐"}).size(), 1);
        QCOMPARE(linesOf({.text = "祝你生日快乐万事如意"}).size(), 2);
        QCOMPARE(linesOf({.text = "One long first line of words\nb"}).size(), 2);
        const PresetRef preset = presetFrom(
            R"("layers": [{"shape": "ring"}, {"shape": {"type": "text", "text": "Alexandra & Maximilian"}}])");
        QVERIFY(*preset->layers[0].hold == 3 && *preset->layers[1].hold == 3);
        const Vec3 middle = middleOf(starsOf(preset));
        for (const Vec3& star : starsOf(preset, 1))
            QVERIFY((star - middle).length() < 0.45 * *preset->layers[0].diameter);
    }

    void version1KeepsItsFigures()
    {
        const QString text = R"("shape": {"type": "text", "text": "Alexandra & Maximilian"})";
        const Layer old = ofVersion(1, text)->layers[0];
        QVERIFY(*old.hold == 0 && *old.stars == 22 * 70 && *old.diameter == 280);
        KAMURO_NEAR(*ofVersion(1, text + R"(, "diameter": 60)")->layers[0].size, 0.92, 1e-9);
        QVERIFY(boxOf(outlineOf(old.shape)).size().y < 0.1);
        QVERIFY(boxOf(outlineOf(ofVersion(2, text)->layers[0].shape)).size().y > 0.25);
        const Layer picture =
            ofVersion(
                1,
                R"("shape": {"type": "picture", "filled": true, "outline": [{"points": "0,0 1,0 1,1 0,1 0,0"}]})")
                ->layers[0];
        QCOMPARE(*picture.stars, 400);
        KAMURO_NEAR(*picture.size, 0.92, 1e-9);
        const PresetRef aside =
            ofVersion(1, R"("shape": {"type": "drawing", "strokes": [{"points": "0.5,0.5 0.9,0.7"}]})");
        QCOMPARE(*aside->layers[0].stars, 88);
        KAMURO_NEAR(boxOf(outlineOf(aside->layers[0].shape)).middle().length(), 0.0, 1e-9);
    }

    void version1KeepsTheFillingOfAnOpenLine()
    {
        const QString open =
            R"("shape": {"type": "picture", "filled": true, "outline": [{"points": "-1,-1 1,-1 1,1 -1,1"}]})";
        const std::vector<Spot> spots = spotsOf(ofVersion(1, open)->layers[0].shape, 400, Rng(1));
        QVERIFY(std::ranges::any_of(spots, [](const Spot& spot) { return spot.place.length() < 0.1; }));
    }

    void aHiddenLayerIsNotFired()
    {
        const PresetRef preset =
            presetFrom(R"("layers": [{"hidden": true, "burn": 9, "children": [{}]}, {"shape": "ring"}])");
        QVERIFY(starsOf(preset, 0).empty() && starsOf(preset, 1).empty() && !starsOf(preset, 2).empty());
        QVERIFY(extentOf(*preset).burn < 3);
        QCOMPARE(*presetFrom(R"("layers": [{"shape": "ring"}, {"shape": "text", "hidden": true}])")
                      ->layers[0]
                      .hold,
                 0.0);
    }

    void curvesShapeTheLightAndTheSparks()
    {
        const auto lightAt = [](const QString& keys, double time) {
            return totalLight(
                Watched(
                    presetFrom(
                        QStringLiteral(
                            R"("flash": 0, "tail": "none", "layers": [{"burn": 4, "burnSpread": 0, "stars": 20, %1}])")
                            .arg(keys)))
                    .picture(time));
        };
        const double plain = lightAt(R"("curves": {})", 2.6);
        for (const char* curve : {"brightness", "size"}) {
            const QString keys = QStringLiteral(R"("curves": {"%1": [[0.3, 1], [0.35, 0]]})").arg(curve);
            KAMURO_NEAR(lightAt(keys, 1) / lightAt(R"("curves": {})", 1), 1.0, 0.02);
            QVERIFY(lightAt(keys, 2.6) < 0.02 * plain);
        }
        const QString sparks = R"("brightness": 0, "sparks": "gold")";
        QVERIFY(lightAt(sparks + R"(, "curves": {"sparks": [[0.3, 1], [0.35, 0]]})", 2.6) <
                0.02 * lightAt(sparks, 2.6));
        const QString later = R"("brightness": 0, "laterSparks": {"type": "gold", "at": 0.4})";
        QVERIFY(lightAt(later, 1.3) < 0.02 * lightAt(later, 2.6));
    }

    void aFigureWaitsForTheSlowTextInsideIt()
    {
        const PresetRef preset = presetFrom(
            R"("layers": [{"shape": "heart"}, {"shape": "text", "write": "strokes", "bloom": 6}])");
        const auto blooms = bloomsOf(*preset, launchOf({}, *preset, 0), 7);
        QVERIFY(blooms.size() == 2 && std::ssize(blooms.front().places) == *preset->layers[0].stars);
    }

    void aFigureFacesAsItIsTold()
    {
        const auto depthOf = [](const char* facing) {
            const PresetRef ring =
                presetFrom(QStringLiteral(R"("layers": [{"shape": "ring", "diameter": 100, "facing": "%1"}])")
                               .arg(facing));
            const std::vector<Bloom> blooms = bloomsOf(*ring, launchOf({}, *ring, 0));
            Box box;
            for (const Vec3& place : blooms.front().places)
                box.add(place);
            return box.size().z;
        };
        KAMURO_NEAR(depthOf("audience"), 0, 1);
        // An upright shell still rises at its break, so the ring lies level.
        KAMURO_NEAR(depthOf("travel"), 100, 2);
    }
};

const bool figuresTestAdded = addSuite<FiguresTest>();

} // namespace kamuro::test

#include "figures_test.moc"
