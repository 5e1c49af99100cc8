#include "core/io/describe/describe.h"
#include "core/io/kamuro_file.h"
#include "core/sim/extent.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace kamuro::test {

class DescribeTest : public QObject {
    Q_OBJECT

    static Preset of(const QString& text) { return *describe(text)->preset; }

    static Preset designOf(const QString& text)
    {
        Preset preset = of(text);
        preset.name = "A";
        return preset;
    }

private slots:
    void figuresAreReadAsPeopleWriteThem()
    {
        for (const char* text :
             {"4\" Peony", "4'' Peony", "4in Peony", "100mmPeony", "Peony 4 inch", "4” peony"})
            QCOMPARE(of(text).caliber, 100.0);
        QCOMPARE(of("2,5\" Peony").caliber, 62.5);
        const Preset cake = of("49 Shot 20s Z Cake 110 Degrees Gold Brocade + Green Strobe (7 Rows)");
        QVERIFY(cake.cake.pattern == CakePattern::Z && cake.cake.row == 7 && cake.cake.fan == 110);
        QCOMPARE(cake.tubes().size(), 49);
        QCOMPARE(cake.tubes().last().time, 20.0);
        QVERIFY(cake.layers[0].effect == 1 && cake.layers[0].sparks.shown() && cake.layers[1].effect == 2 &&
                cake.layers[1].strobe > 0);
        QCOMPARE(of("100'S Red Cake").tubes().size(), 100);
        QCOMPARE(of("Mortars 3x7 (1 per 1.4s)").tubes().size(), 21);
        QCOMPARE(*of("Peony 100m 2.1s PFT").lift.time, 2.1);
        QCOMPARE(*of("Peony 100m 2.1s PFT").lift.height, 100.0);
        KAMURO_NEAR(extentOf(of("Silver Fountain 30s")).burn, 32.0, 1.5);
        KAMURO_SAYS(describe("90\" Peony").error().message, "Calibre");
    }

    void linkingWordsBuildTheShell()
    {
        const Preset shell = of("4\" Red To Blue Peony w/ Gold Pistil");
        QCOMPARE(shell.layers.size(), 2U);
        QVERIFY(qRed(shell.layers[0].color.code) == 255 &&
                qBlue(shell.layers[0].changes.at(0).color.code) == 255);
        QVERIFY(*shell.layers[1].diameter < 0.5 * *shell.layers[0].diameter &&
                shell.layers[1].sparks.type == SparkType::Gold);
        QCOMPARE(of("Red & Green Dahlia").layers[0].palette.size(), 1);
        QVERIFY(of("Gold Peony").layers[0].sparks.shown() && !of("Gold Tip").layers[0].sparks.shown() &&
                !of("Gold Peony No Trail").layers[0].sparks.shown());
        QCOMPARE(of("Green Mine To Red Peony").layers.at(1).emission.origin, Origin::Tube);
        QVERIFY(of("Willow to White Strobe").layers[0].children.at(0).strobe > 0);
        QVERIFY(of("Whistling Tail to Brocade").lift.whistle);
        QVERIFY(*of("Very Big Peony").layers[0].diameter > *of("Big Peony").layers[0].diameter);
    }

    void everyColourEffectAndTraitChangesTheEffect()
    {
        for (const QString& spelling : allSpellings()) {
            const Word& word = *wordSpelled(spelling);
            if (std::holds_alternative<word::Grammar>(word.meaning) || word.title != spelling)
                continue;
            const bool isEffect = std::holds_alternative<word::Effect>(word.meaning);
            const QString plain = isEffect                       ? "Teal"
                                  : spelling == u"half and half" ? "Red Blue Chrysanthemum"
                                                                 : "Chrysanthemum";
            const Result<Reading> reading = describe(spelling + ' ' + plain);
            QVERIFY2(reading && reading->ignored.isEmpty(), qPrintable(spelling));
            QVERIFY2(parseKamuroText(presetsText({reading->preset})), qPrintable(spelling));
            QVERIFY2(spelling == u"peony" ||
                         !isCopyOf(designOf(isEffect ? plain + ' ' + spelling : spelling + ' ' + plain),
                                   designOf(plain)),
                     qPrintable(spelling));
        }
    }

    void whatIsNotUnderstoodIsSaid()
    {
        const Reading reading = *describe("Neighbor Hater (40s)");
        QCOMPARE(reading.ignored, (QStringList{"Neighbor", "Hater"}));
        QVERIFY(!reading.understood && reading.preset->standIn);
        QCOMPARE(reading.preset->tubes().last().time, 40.0);
        KAMURO_SAYS(describe("Silder Comet")->inWords, "“Silder” is taken for “silver”");
    }
};

const bool describeTestAdded = addSuite<DescribeTest>();

} // namespace kamuro::test

#include "describe_test.moc"
