#include "core/format/built_in.h"
#include "core/format/kamuro_text.h"
#include "core/presets/figure_styles.h"
#include "core/render/look/fire_emitters.h"
#include "core/render/renderer.h"
#include "core/schedule/framing.h"
#include "core/schedule/preset_colors.h"
#include "core/shapes/spots.h"
#include "core/sim/figure_fire.h"
#include "core/sim/shell.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class FireTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{960, 540};
    static constexpr auto heart = R"("shape": "heart", "color": "red")";
    static constexpr auto bar =
        R"("shape": {"type": "drawing", "strokes": [{"points": "-1,0 1,0"}]}, "stars": 60, "hold": 4, "color": "red")";

    static Preset figure(const QString& keys, const QString& style = QStringLiteral("Fire"))
    {
        Preset preset =
            *presetFrom(QString(R"("caliber": 150, "flash": 0, "tail": "none", "layers": [{%1}])").arg(keys));
        preset.layers.front().fire = fireOf(**std::ranges::find(builtInStyles(), style, &Preset::name));
        return preset;
    }

    static Vec3 middleOf(const Show& show)
    {
        const Schedule schedule(show);
        const ResolvedPreset& preset = *schedule.first().preset;
        return ascentOf(schedule.first().launch).burst.place +
               driftOf(preset, schedule.first().launch, preset.layers.front());
    }

    /// The same frame for every style.
    static RenderSetup solo(const Preset& preset)
    {
        Show show = soloShow(resolveDefaults(preset));
        show.settings.framing = {0, middleOf(show).y, 400, 225};
        return RenderSetup::of(std::make_shared<const Show>(show), size, Background::Transparent);
    }

    /// That of a band above the middle of a held figure.
    static double lightBetween(const Preset& preset, Range metresUp)
    {
        const auto rowAt = [](double up) { return qRound(size.height() * (0.5 - up / 225)); };
        return totalLight(
            Renderer().render(solo(preset), 5),
            QRect(QPoint(0, rowAt(metresUp.max)), QPoint(size.width() - 1, rowAt(metresUp.min))));
    }

    static void addStyleRows()
    {
        QTest::addColumn<QString>("style");
        for (const PresetRef& style : builtInStyles())
            QTest::newRow(qPrintable(style->name)) << style->name;
    }

private slots:
    void theRidgeOfAHeartsLightIsOnItsCurve()
    {
        const PresetRef preset = resolveDefaults(figure(heart));
        const Layer& layer = preset->layers.front();
        RenderSetup setup = solo(*preset);
        setup.isLinear = true;
        const QImage picture = Renderer().render(setup, *layer.bloom);
        const Camera camera = Camera::of(setup.show->settings, size);
        const Vec3 middle = middleOf(*setup.show);
        const std::vector<Spot> curve = spotsOf(layer.shape, 1200, Rng(1));
        // Each stretch of the curve is moved in and out, to where it meets the most light.
        for (std::size_t first = 0; first < curve.size(); first += 40) {
            std::pair<double, double> brightest;
            for (int step = -20; step <= 20; ++step) {
                double light = 0;
                for (const Spot& spot : std::span(curve).subspan(first, 40)) {
                    const QPointF at = camera.project(
                        middle + (spot.place + spot.place.unit() * (step * 0.004)) * *layer.diameter);
                    light += reinterpret_cast<const float*>(
                        picture.constScanLine(static_cast<int>(at.y())))[4L * static_cast<int>(at.x())];
                }
                brightest = std::max(brightest, {light, step * 0.004});
            }
            KAMURO_NEAR(brightest.second, 0.0, 0.02);
        }
    }

    void aStyleMovesNoStar_data() { addStyleRows(); }
    void aStyleMovesNoStar()
    {
        QFETCH(QString, style);
        const auto places = [](const Preset& design) {
            const ResolvedPreset preset = *resolveDefaults(design);
            return bloomsOf(preset, launchOf({}, preset, 0)).front().places;
        };
        QVERIFY(places(figure(heart, style)) == places(figure(heart, "Dots")));
    }

    void aStyleIsSteadyAndTheSameAfterASeek_data() { addStyleRows(); }
    void aStyleIsSteadyAndTheSameAfterASeek()
    {
        QFETCH(QString, style);
        RenderSetup setup = solo(figure(R"("shape": "heart", "hold": 2)", style));
        const double exact = totalLight(Renderer().render(setup, 3.5));
        setup.quality = RenderQuality::live(0.3);
        Renderer playing;
        QImage last = playing.render(setup, 1);
        for (int frame = 61; frame <= 210; ++frame) {
            const QImage next = playing.render(setup, frame / 60.0);
            KAMURO_NEAR(totalLight(next) / totalLight(last), 1.0, 0.06);
            last = next;
        }
        KAMURO_NEAR(largestDifference(last, Renderer().render(setup, 3.5)), 0, 2);
        KAMURO_NEAR(totalLight(last) / exact, 1.0, 0.15);
    }

    void noFireOutlastsItsCue_data() { addStyleRows(); }
    void noFireOutlastsItsCue()
    {
        QFETCH(QString, style);
        const ResolvedPreset preset = *resolveDefaults(figure(bar, style));
        for (const Cluster& cluster : flyWithFire(preset, launchOf({}, preset, 0), Part::Burst).clusters) {
            for (const FireEmitter& emitter :
                 cluster.fire ? fireEmittersOf(*cluster.fire) : std::vector<FireEmitter>())
                QVERIFY(emitter.life <= preset.layers.front().afterglow());
        }
        const RenderSetup setup = solo(preset);
        QCOMPARE(totalLight(Renderer().render(setup, Schedule(*setup.show).duration())), 0.0);
    }

    void flamesRiseAndDripsFall()
    {
        const auto ratio = [](const QString& style) {
            return lightBetween(figure(bar, style), {2, 30}) / lightBetween(figure(bar, style), {-30, -2});
        };
        QVERIFY(ratio("Fire") > 1.5);
        QVERIFY(ratio("Willow drip") < 0.6);
    }

    void aStarThatStandsShedsSparks()
    {
        QVERIFY(lightBetween(figure(QString(bar) + R"(, "sparks": "gold")", "Dots"), {-12, -3}) >
                3 * lightBetween(figure(bar, "Dots"), {-12, -3}));
    }

    void aDyingFigureCrumblesIntoGold()
    {
        Preset preset = figure(R"("shape": "heart", "color": "blue", "burn": 2, "burnSpread": 0)");
        preset.layers.front().fire = {.flames = 0, .grains = 0, .glow = 0};
        const Light light = lightIn(Renderer().render(solo(preset), 2.5));
        QVERIFY(light.red > 20 && light.red > 2 * light.blue);
    }

    void thePenIsTheBrightestOfWhatIsWritten()
    {
        const QImage picture =
            Renderer().render(solo(figure(QString(bar) + R"(, "write": "left", "bloom": 2)")), 1.07);
        const auto whiteAt = [&](int x) { return lightIn(picture, {x - 12, 0, 24, size.height()}).green; };
        QVERIFY(whiteAt(480) > 1.5 * whiteAt(400) && whiteAt(400) > 20 * whiteAt(580));
    }

    void theGlowHasItsFiguresColourAndNoEdge()
    {
        const QImage picture =
            Renderer().render(solo(figure(R"("shape": "ring", "color": "green", "diameter": 215)")), 1.9);
        const Light beside = lightIn(picture, {160, 220, 40, 100});
        QVERIFY(beside.green > 10 && beside.green > 4 * beside.red);
        QVERIFY(qAlpha(picture.pixel(300, 0)) <= 3);
    }

    void finerFiguresHaveLighterFire()
    {
        const auto weightOf = [](const QString& shape) {
            return fireWeightOf(figure(R"("diameter": 130, "hold": 0, "shape": )" + shape).layers.front());
        };
        KAMURO_NEAR(weightOf(R"("heart")"), 1.0, 0.1);
        QVERIFY(weightOf(R"({"type": "text", "text": "Alexandra"})") <
                0.5 * weightOf(R"({"type": "rose", "petals": 5})"));
    }

    void goldKeepsTheLayersColourUntilOneIsPicked()
    {
        Preset preset = figure(R"("shape": "heart", "color": "blue")", "Brocade");
        const Light light = lightIn(Renderer().render(solo(preset), 1.6));
        QVERIFY(light.red > 2 * light.blue);
        const Layer saved =
            parseKamuroText(presetsText({resolveDefaults(preset)}))->presets().first()->layers.front();
        QVERIFY(saved.fire == preset.layers.front().fire && saved.color == preset.layers.front().color);
        recolor(preset, mainColorsOf(preset), {Rgb{0x00ff00}});
        QCOMPARE(signatureColor(preset).code, 0x00ff00U);
    }

    void aSparklerInItsOwnColoursHasThem()
    {
        Preset preset = figure(heart, "Sparkler");
        Layer& layer = preset.layers.front();
        fieldOf(layerFields(), layer, layer.changes).set(layer, ColorChanges{{0.1, Rgb{0x00ff00}}});
        const Light light = fringesIn(Renderer().render(solo(preset), 1.6));
        QVERIFY(light.green > 3 * light.red);
    }

    void aGoldPictureKeepsItsPattern()
    {
        const Preset flag = figure(
            R"("brightness": 0.1, "shape": {"type": "picture", "filled": true, "outline": [)"
            R"({"points": "-3,-2 0,-2 0,2 -3,2 -3,-2", "color": "red"}, {"points": "0,-2 3,-2 3,2 0,2 0,-2", "color": "white"}]})",
            "Sparkler");
        const QImage picture = Renderer().render(solo(flag), 3);
        QVERIFY(totalLight(picture, {520, 220, 100, 100}) > 2.5 * totalLight(picture, {340, 220, 100, 100}));
    }

    void olderFiguresBurnUnlessTheyHaveSparks()
    {
        const auto file = parseKamuroText(
            R"({"format": "kamuro-presets", "version": 2, "presets": [{"name": "A", "layers": [)"
            R"({"shape": "heart", "sparks": {"type": "none"}}, {"shape": {"type": "ring"}, "sparks": "gold"}, {"sparks": "gold"}]}]})");
        const std::vector<Layer>& layers = file->presets().first()->layers;
        QVERIFY(layers[0].hasFire() && !layers[1].hasFire() && layers[2].fire == Fire());
    }
};

const bool fireTestAdded = addSuite<FireTest>();

} // namespace kamuro::test

#include "fire_test.moc"
