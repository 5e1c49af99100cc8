#include "core/cues/countdown.h"
#include "core/cues/cue_edits.h"
#include "core/export/star_export.h"
#include "core/presets/preset_edits.h"
#include "core/presets/shape_edits.h"
#include "core/schedule/extent.h"
#include "core/shapes/import/picture_import.h"
#include "core/shapes/spots.h"
#include "core/sim/shell.h"
#include "core/sim/star_colors.h"
#include "core/store/kamuro_file.h"
#include "tests/support/exact_curves.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace kamuro::test {

class OwnShapesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static PresetRef withForm(const Form& form)
    {
        Preset preset = plainShell("Own");
        if (const Result<> result = setForm(preset.layers[0], form); !result)
            qFatal("%s", qUtf8Printable(result.error().message));
        return *checkedPreset(preset);
    }

    /// Fired at an angle into a wind, to make the aiming work.
    static Points starsOf(const ResolvedPreset& preset)
    {
        return bloomsOf(preset, launchOf({.angle = 15}, preset, 6)).front().places;
    }

    /// As a fraction of the width.
    static double missOf(const ResolvedPreset& preset, const Points& exact)
    {
        const Points scaled = scaledTo(exact, *preset.layers[0].diameter);
        const double miss = worstMiss(starsOf(preset), scaled) / sizeOf(scaled).x;
        qInfo("the worst star is %.2f%% of the width off", 100 * miss);
        return miss;
    }

    /// With y turned up.
    static Points pointsOf(const QPainterPath& path)
    {
        Points points;
        for (const QPolygonF& line : path.toSubpathPolygons()) {
            for (qsizetype index = 1; index < line.size(); ++index) {
                const QLineF side(line[index - 1], line[index]);
                const int steps = 1 + qRound(2000 * side.length() / path.boundingRect().width());
                for (int step = 0; step <= steps; ++step)
                    points.push_back(
                        {side.pointAt(1.0 * step / steps).x(), -side.pointAt(1.0 * step / steps).y()});
            }
        }
        return points;
    }

    static QPainterPath logoPath()
    {
        QPainterPath path;
        path.addEllipse({500, 500}, 400, 400);
        path.addRect(1100, 100, 800, 800);
        return path;
    }

private slots:
    void aFormulaBurstsTrue()
    {
        const PresetRef flower = readKamuroFile(fixture("custom.kpreset"))->presets().at(0);
        const Points exact = curvePoints([](double t) { return Vec3{1 + 0.4 * std::cos(5 * t)}.rotated(t); });
        QVERIFY(missOf(*flower, exact) < 0.01);
        const PresetRef knot =
            presetFrom(R"("layers": [{"shape": {"type": "formula", "x": "sin 3t", "y": "sin 2t"}}])");
        QVERIFY(missOf(*knot, curvePoints([](double t) { return Vec3{std::sin(3 * t), std::sin(2 * t)}; })) <
                0.01);
    }

    void aDrawingBurstsTrueWithItsCopiesAndCorners()
    {
        const PresetRef preset = presetFrom(
            R"("layers": [{"diameter": 200, "stars": 50, "shape": {"type": "drawing", "mirror": true, )"
            R"("symmetry": 2, "strokes": [{"points": "0.2,1 1,1 1,0.5"}]}}])");
        QPainterPath exact;
        for (const QPointF sign : {QPointF(1, 1), {-1, 1}, {1, -1}, {-1, -1}})
            exact.addPolygon({{{0.2 * sign.x(), sign.y()}, sign, {sign.x(), 0.5 * sign.y()}}});
        QVERIFY(missOf(*preset, pointsOf(exact)) < 0.01);
        const Points stars = starsOf(*preset);
        for (const Vec3 corner : {Vec3{100, 100}, {-100, -100}, {-20, 100}, {100, -50}})
            KAMURO_NEAR(distanceTo(stars, middleOf(stars) + corner), 0.0, 0.2);
    }

    void textBurstsTrue()
    {
        const PresetRef year = readKamuroFile(fixture("custom.kpreset"))->presets().at(1);
        QFont font("Sans Serif");
        font.setPixelSize(400);
        font.setBold(true);
        QPainterPath exact;
        exact.addText({}, font, "2027");
        QCOMPARE(starsOf(*year).size(), 260U);
        QVERIFY(missOf(*year, pointsOf(exact)) < 0.01);
    }

    void anSvgBurstsTrueInItsColours()
    {
        const PresetRef logo = withForm(importPicture(fixture("logo.svg"))->picture);
        QVERIFY(missOf(*logo, pointsOf(logoPath())) < 0.01);
        const Bloom bloom = bloomsOf(*logo, launchOf({}, *logo, 0)).front();
        for (std::size_t star = 0; star < bloom.places.size(); ++star)
            QCOMPARE(bloom.colors[star].code, bloom.places[star].x < 0 ? 0x0000ffU : 0xff0000U);
    }

    void aRasterLogoIsTracedFromAnyBackground()
    {
        for (const auto& [name, paper] : {std::pair{"clear.png", Qt::transparent},
                                          {"white.jpg", Qt::white},
                                          {"named wrongly.svg", Qt::black}}) {
            QImage image(400, 200, QImage::Format_ARGB32);
            image.fill(paper);
            QPainter painter(&image);
            QSvgRenderer(fixture("logo.svg")).render(&painter);
            painter.end();
            QVERIFY(image.save(m_folder.filePath(name), paper == Qt::white ? "JPEG" : "PNG"));
            const auto traced = importPicture(m_folder.filePath(name));
            QCOMPARE(traced->picture.outline.size(), 2);
            QVERIFY(missOf(*withForm(traced->picture), pointsOf(logoPath())) < 0.01);
        }
    }

    void aFilledShapeIsCoveredEvenlyButNotItsHoles()
    {
        Shape letter{form::Text{.text = "O", .filled = true}};
        QVERIFY(prepare(letter));
        Points stars;
        for (const Spot& spot : spotsOf(letter, 300, Rng(1)))
            stars.push_back(spot.place);
        QVERIFY(distanceTo(stars, {}) > 0.15);
        std::vector<double> gaps;
        for (std::size_t star = 0; star < stars.size(); ++star) {
            Points others = stars;
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(star));
            gaps.push_back(distanceTo(others, stars[star]));
        }
        QVERIFY(std::ranges::max(gaps) < 2 * std::ranges::min(gaps));
        QVERIFY(std::ranges::min(gaps) > 1.2 * lengthOf(outlineOf(letter)) / 300);
    }

    void textKeepsItsLookWithoutItsFont()
    {
        const PresetRef preset = withForm(form::Text{.text = "Ж\nab", .font = "DejaVu Serif"});
        const Outline outline = std::get<form::Text>(preset->layers[0].shape.form).outline;
        const auto outlineAfter = [&](const char* from, const char* to) {
            const QString text = QString::fromUtf8(presetsText({preset}).replace(from, to));
            return std::get<form::Text>(parseKamuroText(text)->presets()[0]->layers[0].shape.form).outline;
        };
        QVERIFY(boundsOf(outline).height() > boundsOf(outline).width());
        QVERIFY(outlineAfter("DejaVu Serif", "A font that is not here") == outline);
        QVERIFY(outlineAfter("\"text\": \"Ж", "\"text\": \"I") != outline);
    }

    void finerFiguresGetMoreStars()
    {
        QVERIFY(*withForm(form::Text{.text = "Happy birthday"})->layers[0].stars >
                3 * *withForm(form::Text{.text = "7"})->layers[0].stars);
        Layer layer = withForm(form::Text{})->layers[0];
        layer.stars = 33;
        QVERIFY(setForm(layer, form::Text{.text = "More"}));
        QCOMPARE(*layer.stars, 33);
    }

    void coloursAreSharedOut()
    {
        const std::vector<Spot> spots{
            {{0.1, 0.1}, {}, 0}, {{0.5, -0.1}, {}, 1}, {{-0.1, -0.1}, Rgb{7}, 2}, {{-0.5, 0.1}, {}, 3}};
        const auto colorsBy = [&](ColorBy way, const std::vector<Spot>& some) {
            Layer layer{.color = {1}, .palette = {{2}}};
            layer.colorBy = way;
            QString codes;
            for (const Rgb color : starColors(layer, some, Rng(1)))
                codes += QString::number(color.code);
            return codes;
        };
        QCOMPARE(colorsBy(ColorBy::Layer, spots), "1111");
        QCOMPARE(colorsBy(ColorBy::Angle, spots), "1122");
        QCOMPARE(colorsBy(ColorBy::Radius, spots), "1212");
        QCOMPARE(colorsBy(ColorBy::Stroke, spots), "1272");
        KAMURO_NEAR(colorsBy(ColorBy::Mix, std::vector<Spot>(1000)).count(u'2'), 500, 60);
    }

    void aCountdownEndsAtItsTime()
    {
        const Show show = *withCountdown(emptyShow(), {}, 30, CountdownStyle::Shells);
        QCOMPARE(show.markers.at(0).time, 30);
        QCOMPARE(show.cues.size(), 10);
        for (const Cue& cue : show.cues) {
            const ResolvedPreset& preset = *show.preset(cue.preset());
            QCOMPARE(cue.time() + std::get<form::Text>(preset.layers[0].shape.form).text.toInt(), 30.0);
            QVERIFY(extentOf(preset).burn <= 1);
        }
        KAMURO_SAYS(withCountdown(emptyShow(), {}, 9, CountdownStyle::Shells).error().message, "10 seconds");
    }

    void starsExportAsSvg()
    {
        const PresetRef preset = copyOf(*builtIn("Double Ring"), "<&>");
        const QByteArray svg = starsSvg(*preset, launchOf({}, *preset, 0));
        QVERIFY(QSvgRenderer(svg).isValid());
        QCOMPARE(svg.count("<circle"), *preset->layers[0].stars);
        QVERIFY(svg.contains("30b0ff") && svg.contains("ff8010"));
    }

    void shapesWithNothingInThemAreRefused()
    {
        Layer layer;
        KAMURO_SAYS(setForm(layer, form::Drawing{}).error().message, "drawing is empty");
        KAMURO_SAYS(setForm(layer, form::Text{.text = " \n"}).error().message, "text is empty");
        KAMURO_SAYS(setForm(layer, form::Text{.text = QString(201, u'a')}).error().message, "limit of 200");
        KAMURO_SAYS(setForm(layer, form::Text{.text = "a\U0010FFF0"}).error().message, "no font");
    }

    void badPicturesNameTheCause()
    {
        const auto errorFor = [&](const QByteArray& bytes) {
            writeBytes(m_folder.filePath("bad.png"), bytes);
            const auto traced = importPicture(m_folder.filePath("bad.png"));
            return traced ? QString() : traced.error().message;
        };
        const auto pngOf = [&](QSize size) {
            QImage image(size, QImage::Format_Mono);
            image.fill(0);
            image.save(m_folder.filePath("plain.png"));
            return readBytes(m_folder.filePath("plain.png"));
        };
        const QByteArray logo = readBytes(fixture("logo.svg"));
        const auto logoWith = [&](const QByteArray& part) {
            return QByteArray(logo).replace("</svg>", part + "</svg>");
        };
        KAMURO_SAYS(errorFor(pngOf({60, 40})), "nothing in the picture");
        KAMURO_SAYS(errorFor(pngOf({1, 1})), "nothing in the picture");
        KAMURO_SAYS(errorFor(pngOf({9000, 9000})), "9000×9000");
        KAMURO_SAYS(errorFor(pngOf({60, 40}).left(50)), "damaged");
        KAMURO_SAYS(errorFor("<svg/>"), "nothing in");
        KAMURO_SAYS(errorFor("words"), "this is not a");
        KAMURO_SAYS(errorFor(logo.left(90)), "damaged");
        KAMURO_SAYS(errorFor(logoWith("<image href='plain.png' width='9' height='9'/>")),
                    "links to another file");
        KAMURO_SAYS(errorFor(""), "empty");
    }
};

const bool ownShapesTestAdded = addSuite<OwnShapesTest>();

} // namespace kamuro::test

#include "own_shapes_test.moc"
