#include "core/presets/shape_edits.h"
#include "core/render/thumbnail.h"
#include "core/shapes/filling.h"
#include "core/shapes/lettering.h"
#include "core/shapes/spots.h"
#include "core/sim/star_colors.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class NewFiguresTest : public QObject {
    Q_OBJECT

private slots:
    void aNewRoseStandsUprightAndItsPetalsWiden()
    {
        Layer layer;
        QVERIFY(setForm(layer, form::Rose{.petals = 5}));
        const Box box = boxOf(outlineOf(layer.shape));
        KAMURO_NEAR(box.min.x, -box.max.x, 1e-3);
        QVERIFY(box.max.y > -box.min.y);
        const double narrow = areaOf(outlineOf(layer.shape));
        layer.shape.form = form::Rose{5, 2};
        QVERIFY(areaOf(outlineOf(layer.shape)) > 1.3 * narrow);
    }

    void onlyThinLettersSuitCentreLines()
    {
        QVERIFY(suitsCentreLines({.text = "Alexandra & 新年", .font = "DejaVu Sans", .bold = false}));
        QVERIFY(!suitsCentreLines({.text = "Alexandra", .font = "DejaVu Sans"}));
        QVERIFY(!suitsCentreLines({.text = "I ♥ you", .font = "DejaVu Sans", .bold = false}));
    }

    void aSweepRunsInAnyDirection()
    {
        Layer layer{.sweep = 0.4, .sweepAngle = 90};
        KAMURO_NEAR(sweepLagAt(layer, {0.3, -0.5}), -0.2, 1e-9);
        layer.sweepWay = SweepWay::Clock;
        layer.sweepAngle = 0;
        KAMURO_NEAR(sweepLagAt(layer, {0.5, 0}), -0.1, 1e-9);
        KAMURO_NEAR(sweepLagAt(layer, {-0.5, 0}), 0.1, 1e-9);
        layer.sweepWay = SweepWay::Centre;
        KAMURO_NEAR(sweepLagAt(layer, {0, 0.5}) - sweepLagAt(layer, {}), 0.4, 1e-9);
    }

    void anAuthorSetsTheMomentOfTheThumbnail()
    {
        QCOMPARE(thumbnailTime(*presetFrom(R"("bestMoment": 0.8, "layers": [{}])")), 0.8);
        QVERIFY(thumbnailTime(*presetFrom(R"("bestMoment": 99, "layers": [{"burn": 2}])")) < 2);
    }
};

const bool newFiguresTestAdded = addSuite<NewFiguresTest>();

} // namespace kamuro::test

#include "new_figures_test.moc"
