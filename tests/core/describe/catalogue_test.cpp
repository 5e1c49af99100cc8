#include "core/describe/describe.h"
#include "core/schedule/extent.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class CatalogueTest : public QObject {
    Q_OBJECT

    static ResolvedPreset of(const QString& text) { return *describe(text)->preset; }

private slots:
    void aSmallSCountsTheShotsOfACakeOrASlice()
    {
        QCOMPARE(of("36s Blue Peony Cake").tubes().size(), 36);
        const Tubes slice = of("Instant Slice 5s Fan Green Mine").tubes();
        QVERIFY(slice.size() == 5 && slice.last().time == 0);
        QCOMPARE(of("49 Shot 20s Blue Peony Cake").tubes().size(), 49);
        KAMURO_NEAR(extentOf(of("36s Silver Fountain")).burn, 38.0, 1.5);
    }

    void aMeteorFromATubeIsAComet()
    {
        for (const QString text : {"40mm Green %1 w/ Green Mine", "25 Shot Red %1 Cake"})
            QVERIFY(extentOf(of(text.arg("Meteor"))).burn == extentOf(of(text.arg("Comet"))).burn);
        QVERIFY(extentOf(of("Meteor Shower")).burn > 10);
    }

    void initialsAreColours()
    {
        const Palette colors = of("R/W/B Peony").layers[0].palette;
        QVERIFY(!colors.isEmpty() && colors == of("Red/White/Blue Peony").layers[0].palette);
    }

    void pistilsAreNested()
    {
        const ResolvedPreset shell = of("Peony w/ White Pistil w/ Green Pistil w/ Red Pistil");
        QCOMPARE(std::ssize(shell.layers), 4);
        for (int layer = 1; layer < 4; ++layer)
            QVERIFY(*shell.layers[layer].diameter < 0.7 * *shell.layers[layer - 1].diameter);
    }
};

const bool catalogueTestAdded = addSuite<CatalogueTest>();

} // namespace kamuro::test

#include "catalogue_test.moc"
