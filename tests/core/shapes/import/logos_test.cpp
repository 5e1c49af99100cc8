#include "core/shapes/import/picture_import.h"
#include "core/shapes/import/raster.h"
#include "core/shapes/spots.h"

#include "core/shapes/tracing.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QTemporaryDir>

namespace kamuro::test {

class LogosTest : public QObject {
    Q_OBJECT

    static TracedPicture traced(const QString& name) { return *importPicture(fixture("figures/" + name)); }

    static qsizetype partsOfHue(const form::Picture& picture, int hue)
    {
        return std::ranges::count_if(picture.outline, [hue](const Contour& contour) {
            return contour.color && contour.color->color().hsvSaturation() > 100 &&
                   std::abs(std::remainder(contour.color->color().hsvHue() - hue, 360)) < 15;
        });
    }

    static bool isNear(const QColor& color, QRgb wanted)
    {
        return distanceBetween(Rgb::of(color), {wanted}) < 8;
    }

private slots:
    void noPartIsLostForBeingSmall()
    {
        const Outline face = traced("logo-dots.svg").picture.outline;
        for (const double side : {-1, 1}) {
            QVERIFY(std::ranges::any_of(face, [side](const Contour& part) {
                return (boxOf({part}).middle() - Vec3{0.165 * side, 0.13}).length() < 0.03;
            }));
        }
        QImage word(1000, 300, QImage::Format_ARGB32);
        word.fill(0);
        QPainter painter(&word);
        painter.fillRect(10, 100, 980, 190, Qt::red);
        for (int side = 4; side < 40; side += 4)
            painter.fillRect(side * 25, 30, side, side, Qt::red);
        painter.end();
        QCOMPARE(traceImage(word, {}).outline.size(), 10);
    }

    void anSvgIsDrawnAtTheSizeOfWhatIsInIt()
    {
        // A star, and seven letters.
        QVERIFY(traced("logo-small-on-a4.svg").picture.outline.size() >= 8);
        KAMURO_NEAR(lengthOf(traced("logo-hairline.svg").picture.outline), 3.85, 0.15);
        const form::Picture disc = traced("logo-millimetres.svg").picture;
        QVERIFY(partsOfHue(disc, 0) == 1 && partsOfHue(disc, 240) == 1);
        KAMURO_NEAR(boundsOf(disc.outline).height(), 1.0, 0.02);
    }

    void whatAnSvgHasIsDrawnOrNamed()
    {
        QCOMPARE(partsOfHue(traced("logo-drop-shadow.svg").picture, 0), 1);
        QCOMPARE(partsOfHue(traced("logo-css-variable.svg").picture, 0), 1);
        KAMURO_SAYS(traced("logo-text-on-path.svg").warnings.join(u' '), "“Happy birthday” is left out");
    }

    void aFewColoursAreNoPhotograph()
    {
        const form::Picture ring = traced("logo-flat-colours.svg").picture;
        QSet<QRgb> colors;
        for (const Contour& contour : ring.outline)
            colors.insert(contour.color.value_or(Rgb()).code);
        QVERIFY(!ring.isStipple() && colors.size() == 3);
        for (const char* name : {"logo-jpeg.jpg", "logo.gif", "logo.svgz", "logo.webp"}) {
            const form::Picture star = traced(name).picture;
            QVERIFY2(styleOf(star) == TraceStyle::Edges && star.outline.size() == 1, name);
        }
    }

    void anyPictureTakesAnyStyle()
    {
        using enum TraceStyle;
        for (const char* name :
             {"logo-dots.svg", "logo-flat-colours.svg", "logo-drop-shadow.svg", "photo.webp"}) {
            const QImage image = traced(name).image;
            for (const TraceStyle style : {Edges, CentreLine, Fill, Stipple}) {
                const form::Picture picture = traceImage(image, usualPaper(image), style);
                QVERIFY2(styleOf(picture) == style,
                         qPrintable(name + QString::number(static_cast<int>(style))));
                QVERIFY(styleOf(traceImage(imageOf(picture), {}, Stipple)) == Stipple);
            }
        }
    }

    void fewerStarsThinAStippleEvenly()
    {
        constexpr int cells = 6;
        QImage square(300, 300, QImage::Format_ARGB32);
        square.fill(Qt::red);
        std::map<int, int> counts;
        for (const Spot& spot :
             spotsOf({traceImage(square, {}, TraceStyle::Stipple)}, 20 * cells * cells, Rng(1)))
            ++counts[static_cast<int>((spot.place.x + 0.5) * (cells - 0.01)) * cells +
                     static_cast<int>((spot.place.y + 0.5) * (cells - 0.01))];
        QCOMPARE(std::ssize(counts), cells * cells);
        for (const auto& [cell, count] : counts)
            KAMURO_NEAR(count, 20, 4);
    }

    void photosAreUprightAndInTheirOwnColours()
    {
        const auto photo = [](const QString& name) {
            return *readPhotoFile(fixture("figures/" + name), 1000);
        };
        QVERIFY(isNear(photo("photo-p3.jpg").pixelColor(9, 9), qRgb(0, 152, 71)));
        QCOMPARE(photo("photo.heic").size(), QSize(320, 180));
        for (const char* name : {"photo-exif.png", "photo.webp"}) {
            const QImage land = photo(name);
            QVERIFY2(land.size() == QSize(320, 180) && isNear(land.pixelColor(9, 170), qRgb(0, 100, 0)),
                     name);
        }
    }

    void aLargePngOfSixteenBitsIsRead()
    {
        const QTemporaryDir folder;
        QImage deep(6000, 4000, QImage::Format_RGBA64);
        deep.fill(Qt::blue);
        QVERIFY(deep.save(folder.filePath("a.png"), "png", 80));
        QCOMPARE(readPhotoFile(folder.filePath("a.png"), 600)->pixelColor(9, 9), Qt::blue);
    }

    void aFaintWhiskerOnPaperIsTraced()
    {
        QImage cat(600, 400, QImage::Format_ARGB32);
        cat.fill(Qt::white);
        QPainter painter(&cat);
        painter.fillRect(50, 100, 200, 200, Qt::black);
        painter.fillRect(270, 200, 280, 2, QColor(200, 200, 200));
        painter.end();
        KAMURO_NEAR(boundsOf(traceImage(cat, usualPaper(cat)).outline).height(), 0.4, 0.01);
    }
};

const bool logosTestAdded = addSuite<LogosTest>();

} // namespace kamuro::test

#include "logos_test.moc"
