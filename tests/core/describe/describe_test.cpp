#include "core/describe/describe.h"
#include "core/schedule/extent.h"
#include "core/store/kamuro_file.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace kamuro::test {

class DescribeTest : public QObject {
    Q_OBJECT

    static ResolvedPreset of(const QString& text) { return *describe(text)->preset; }

    static Preset designOf(const QString& text)
    {
        Preset preset = of(text);
        preset.name = "A";
        return preset;
    }

    static Rgb colorNamed(const char* name)
    {
        return std::get<word::Color>(wordSpelled(name)->meaning).colors.first();
    }

    static QString guessesOf(const QString& text, const Hints& hints = {})
    {
        return describe(text, hints)->guesses.join(u' ');
    }

    /// One field of each tube, from left to right.
    static QList<double> acrossRow(Tubes tubes, double Tube::* field)
    {
        std::ranges::stable_sort(tubes, {}, &Tube::effect);
        QList<double> values;
        for (const Tube& tube : std::as_const(tubes))
            values.append(tube.*field);
        return values;
    }

    static QList<double> timesOf(const QString& text)
    {
        QList<double> times;
        for (const Tube& tube : of(text).tubes())
            times.append(tube.time);
        return times;
    }

private slots:
    void figuresAreReadAsPeopleWriteThem()
    {
        for (const char* text :
             {"4\" Peony", "4'' Peony", "4in Peony", "100mmPeony", "Peony 4 inch", "4” peony"})
            QCOMPARE(of(text).caliber, 100.0);
        QCOMPARE(of("2,5\" Peony").caliber, 62.5);
        const ResolvedPreset cake = of("49 Shot 20s Z Cake 110 Degrees Gold Brocade + Green Strobe (7 Rows)");
        QVERIFY(cake.cake.pattern == CakePattern::Z && cake.cake.row == 7 && cake.cake.fan == 110);
        QCOMPARE(cake.tubes().size(), 49);
        KAMURO_NEAR(cake.tubes().last().time + *cake.lift.time, 20.0, 1e-5);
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
        const ResolvedPreset shell = of("4\" Red To Blue Peony w/ Gold Pistil");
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

    void otherWordingsGiveTheSameEffect_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("plain");
        const QList<std::pair<const char*, const char*>> pairs{
            {"Peony, green", "Green Peony"},
            {"36 Shot Red Peony 1m 30s", "36 Shot Red Peony 90 sec"},
            {"36 Shot Red Peony 1m30s", "36 Shot Red Peony 90 sec"},
            {"Silver Gerb 3m 20s", "Silver Gerb 20 sec 3 metres high"},
            {"Silver Gerb 15 sec x 20 ft", "Silver Gerb 15 sec 20 ft"},
            {"30mm x 30 sec Gold Fountain", "30mm 30 sec Gold Fountain"},
            {"25 Shot x 30mm Red Peony", "25 Shot 30mm Red Peony"},
            {"Peony Red, Pistil Green", "Red Peony w/ Green Pistil"},
            {"Outer Red Inner Blue Peony", "Red Peony w/ Blue Peony Pistil"},
            {"Red Peony 3s delay", "Red Peony 3s DLY"},
            {"Red Peony, lift time 3.2s", "Red Peony 3.2s LFT"},
            {"Falling leaves, silver", "Silver Falling Leaves"},
            {"Dahlia (red and blue)", "Red & Blue Dahlia"},
            {"Peony, large, green", "Big Green Peony"},
            {"Mine - red to green", "Red To Green Mine"},
            {"Red/White/Blue Peony", "Red White Blue Peony"},
            {"Red color peony", "Red Peony"},
            {"Palm pistil and green peony", "Green Peony w/ Palm Pistil"},
            {"Red pistil chrysanthemum", "Chrysanthemum w/ Red Pistil"},
            {"Blue peony crackling core", "Blue Peony w/ Crackling Pistil"},
            {"Red Peony + Blue Pistil", "Red Peony w/ Blue Pistil"},
            {"Red peony inner blue", "Red Peony w/ Blue Pistil"},
            {"Red peony without pistil", "Red Peony"},
            {"Gold flower crown", "Gold Crown"},
            {"Silver tail peony", "Peony w/ Silver Tail"},
            {"Red peony rising silver", "Red Peony w/ Silver Tail"},
            {"Red tip gold willow", "Gold Willow To Red Tips"},
            {"Gold tail with red mine", "Gold Comet w/ Red Mine"},
            {"Green mine to peony", "Green Mine To Green Peony"},
            {"Green Mine Single Shot", "Green Mine"},
            {"Gold Tit Willow", "Gold Titanium Willow"},
            {"Gold ti-willow", "Gold Titanium Willow"},
            {"Salut Shell with Tail", "Salute w/ Tail"},
            {"Redpeony w/ sliver tial", "Red Peony w/ Silver Tail"},
            {"Half red half blue peony", "Red & Blue Half And Half Peony"},
            {"Red Peony 1.4G", "Red Peony"},
            {"25 Shot Cake: red peony, gold palm", "25 Shot Red Peony + Gold Palm Cake"},
            {"9 Shot red tail to red palm, blue tail to willow",
             "9 Shot Red Tail To Red Palm + Blue Tail To Willow"},
            {"Silver spinner to red peony", "Red Peony w/ Silver Spinner Tail"},
            {"A: red peony B: gold palm", "Red Peony + Gold Palm Cake"}};
        for (const auto& [text, plain] : pairs)
            QTest::newRow(text) << text << plain;
    }

    void otherWordingsGiveTheSameEffect()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, plain);
        QCOMPARE(describe(text)->ignored, QStringList());
        QVERIFY2(isCopyOf(designOf(text), designOf(plain)), qPrintable(describe(text)->inWords));
    }

    void eachWordGoesToItsOwnPart()
    {
        for (const auto& [text, color] : {std::pair("Peony, green", "green"),
                                          {"Falling leaves, silver", "silver"},
                                          {"Gold flower crown", "gold"},
                                          {"Gold Tit Willow", "gold"},
                                          {"Blue Tail", "blue"},
                                          {"Red Peony with whistle", "red"}}) {
            const ResolvedPreset preset = of(text);
            QCOMPARE(preset.layers.size(), 1U);
            QCOMPARE(preset.layers[0].color, colorNamed(color));
            QVERIFY(preset.layers[0].palette.isEmpty() && preset.layers[0].children.empty());
        }
        const ResolvedPreset shell = of("Palm pistil and green peony");
        QVERIFY(shell.layers.at(0).color == colorNamed("green") && shell.layers.at(1).name == u"Palm");
        QVERIFY(*shell.layers[1].diameter < 0.5 * *shell.layers[0].diameter);
        QCOMPARE(of("Red Peony w/ Green To Blue Pistil").layers.at(1).changes.at(0).color,
                 colorNamed("blue"));
        QCOMPARE(of("Red Peony Double Pistil").layers.size(), 3U);
        QCOMPARE(of("Blue Mine w/ White Strobe").layers.at(0).color, colorNamed("blue"));
        QVERIFY(std::holds_alternative<fired::AsShell>(of("Blue Mine w/ Red Bombette").lift.type));
        QVERIFY(std::holds_alternative<fired::OnGround>(of("Gold Glitter Tail w/ Blue Tip").lift.type));
        QVERIFY(std::holds_alternative<fired::OnGround>(of("Red Pearl").lift.type));
        QVERIFY(of("Willow No Tail").layers[0].sparks.shown() &&
                !of("Gold Comet No Tail").layers[0].sparks.shown());
    }

    void shotsAndCalibresAreToldFromSizes_data()
    {
        QTest::addColumn<int>("shots");
        QTest::addColumn<double>("caliber");
        QTest::newRow("6x6's Fan Red Palm") << 36 << 38.0;
        QTest::newRow("120's Green Crossette - 20x1.5x2.0") << 120 << 30.0;
        QTest::newRow("1x7's Fan Gold Tail 250x40") << 7 << 50.0;
        QTest::newRow("49'S 25x30x150mm Blue Tail") << 49 << 25.0;
        QTest::newRow("1.2\" x 100's Red Palm") << 100 << 30.0;
        QTest::newRow("3 x 4\" Red Peony") << 3 << 100.0;
        QTest::newRow("1,000 Shot Red Comet") << 1000 << 30.0;
        QTest::newRow("40 Shot gold comets with 5 shots of red palms") << 40 << 38.0;
        QTest::newRow("10 shots red peony + 15 shots green palm") << 25 << 38.0;
        QTest::newRow("16 shots of brocade, ending with a 4 shot salute finale") << 16 << 50.0;
        QTest::newRow("100 Shot Red Peony, last 10 shots salute") << 100 << 30.0;
        QTest::newRow("36 Shot Red Peony 30-35 sec") << 36 << 38.0;
        QTest::newRow("7 Rows of 6 Red Comet") << 42 << 38.0;
        QTest::newRow("144s Z Blue Tail") << 144 << 30.0;
        QTest::newRow("49s 30sec Red Peony") << 49 << 38.0;
        QTest::newRow("1 1/2\" Red Peony") << 1 << 37.5;
        QTest::newRow("2½ inch Red Peony") << 1 << 62.5;
        QTest::newRow("3/4\" Red Comet") << 1 << 18.75;
        QTest::newRow("8 Shot 24\" Green Candle") << 8 << 20.0;
        QTest::newRow("10 Ball 30\" 1\" Red Candle") << 10 << 25.0;
        QTest::newRow("4\" Gold Willow w/ 2 x Silver Tail") << 1 << 100.0;
        QTest::newRow("4\" Gold Willow w/ Silver Tail x2") << 1 << 100.0;
        QTest::newRow("3\" Red Peony 120g 72/1") << 1 << 75.0;
        QTest::newRow("3\" Salute Chain") << 10 << 75.0;
        QTest::newRow("Salute Chain 4\"") << 10 << 100.0;
        QTest::newRow("Salute Chain Of 5") << 5 << 75.0;
        QTest::newRow("Green Peony + Red Peony + Blue Peony Chain") << 3 << 75.0;
    }

    void shotsAndCalibresAreToldFromSizes()
    {
        QFETCH(const int, shots);
        QFETCH(const double, caliber);
        const Reading reading = *describe(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(reading.ignored, QStringList());
        QCOMPARE(reading.preset->tubes().size(), shots);
        QCOMPARE(reading.preset->caliber, caliber);
    }

    void aWidthIsNoHeight()
    {
        QCOMPARE(describe("Red Peony 90m wide")->ignored, QStringList{"90m wide"});
        QCOMPARE(*of("Red Peony 90m wide").lift.height, *of("Red Peony").lift.height);
    }

    void aRackIsSaidToBeAGuess()
    {
        KAMURO_SAYS(describe("5x5 Red Peony Cake")->guesses.join(u' '), "narrow fan");
        QCOMPARE(describe("5x5 Straight Red Peony Cake")->guesses, QStringList());
    }

    void aCountOfOneEffectGivesItThatManyTubes()
    {
        const Tubes tubes = of("40 Shot gold comets with 5 shots of red palms").tubes();
        QCOMPARE(std::ranges::count(tubes, 2, &Tube::effect), 5);
    }

    void degreesMakeAFan()
    {
        const Tubes tubes = of("7 Shot 2s 100 Degrees Silver Comet Cake").tubes();
        QVERIFY(tubes.size() == 7 && tubes.first().angle == -50 && tubes.last().angle == 50 &&
                tubes.last().time == 2);
        QCOMPARE(describe("Red Comet 30 Degrees")->ignored, QStringList{"30 Degrees"});
    }

    void aLengthEndsWithTheLastBreakOrShell()
    {
        for (const ResolvedPreset& cake :
             {of("10 Shot 25s Red Peony Cake"), of("10 Shot 25s 80m Red Peony Cake"),
              *describe("10 Shot Red Peony Cake", {.seconds = 25})->preset})
            KAMURO_NEAR(cake.tubes().last().time + *cake.lift.time, 25.0, 1e-5);
        QCOMPARE(timesOf("10 Shot 25s 2.5 PFT Red Peony Cake").last(), 22.5);
        QCOMPARE(describe("10 Shot Red Peony Cake", {.seconds = 25, .secondsEndAtLaunch = true})
                     ->preset->cake.duration,
                 25.0);
        QCOMPARE(timesOf("10 Shot 25s Red Comet Cake").last(), 25.0);
        QCOMPARE(timesOf("4s Salute Chain Of 3"), (QList<double>{0, 2, 4}));
        QCOMPARE(describe("Salute Chain", {.seconds = 18})->preset->tubes().last().time, 18.0);
        QCOMPARE(timesOf("3 Shot 1s Red Peony Cake"), (QList<double>{0, 0, 0}));
        KAMURO_SAYS(guessesOf("3 Shot 1s Red Peony Cake"), "do not fit a length of 1 s");
    }

    void timingWordsFollowTheirNumbers()
    {
        QCOMPARE(*of("1.5 PFT 1.75 LFT Red Peony").lift.time, 1.75);
        QCOMPARE(of("0.3 PFT Red Peony").lift.delay, 0.3);
        QCOMPARE(of("1.6 PFT Gold Comet").lift.delay, 0.0);
        QCOMPARE(of("10 Shot 10s Cake 2.0 DLY Red Comet").lift.delay, 2.0);
        const ResolvedPreset cake =
            of("10 Shot 12s Cake 3 LFT 0.75 DUR 80 HTM Red Peony + 2.3 DUR 30 HTM Blue Mine");
        QVERIFY(*cake.lift.time == 3 && *cake.lift.height == 80 && cake.tubes().last().time == 9);
        QVERIFY(*cake.layers.at(0).burn == 0.75 && *cake.layers.at(1).burn == 2.3 &&
                *cake.layers.at(1).diameter == 30);
        KAMURO_SAYS(guessesOf("10 Shot 60 HTM Red Peony + 80 HTM Blue Peony"), "one height");
        QCOMPARE(timesOf("Chain Of 3 Red Peony + 3.0 CDS White Peony + 4.0 CDS Blue Peony"),
                 (QList<double>{0, 3, 7}));
        QCOMPARE(timesOf("5s Chain Of 3 Red Peony + 1 CDS White Peony + Blue Peony"),
                 (QList<double>{0, 1, 5}));
    }

    void rowsAreFiredAsTheyAreListed()
    {
        const Reading fans = *describe(
            "6 Shot (a) Red Peony + (b) Blue Peony Cake, 2 Rows, Row 1 (aaa/FNT), Row 2 (2.0/bbb/FNT)");
        QVERIFY(fans.ignored.isEmpty() && fans.guesses.isEmpty());
        QCOMPARE(fans.preset->tubes(),
                 (Tubes{{0, -30, 1}, {0, 0, 1}, {0, 30, 1}, {2, -30, 2}, {2, 0, 2}, {2, 30, 2}}));
        QCOMPARE(fans.preset->layers.at(1).color, colorNamed("blue"));
        QCOMPARE(of("(b) Red Comet + (a) Blue Comet, Row 1 (ab/STT)").tubes(), (Tubes{{0, 0, 2}, {0, 0, 1}}));
        QCOMPARE(timesOf("Red Comet, Row 1 (aa/STR/1), Row 2 (aa/STR/2*), Row 3 (0.5/a)"),
                 (QList<double>{0, 0, 1, 2, 2.5}));
        QCOMPARE(timesOf("6 Shot 5s Red Comet Cake, 3 Rows, Row 1-2 (aa), Row 3 (2/aa/FNT)"),
                 (QList<double>{0, 1, 2, 3, 5, 5}));
        QCOMPARE(of("9 Shot Red Comet Cake, 3 Rows, Row 2 (aaa/FNT)").tubes().size(), 9);
        KAMURO_SAYS(guessesOf("9 Shot Red Comet Cake, Row 1 (aaa)"), "add up to 3");
        QCOMPARE(describe("Red Comet Cake, Row 1 (aq/XYZ)")->ignored, (QStringList{"XYZ", "q"}));
        KAMURO_SAYS(describe("Red Comet Cake, Row 1-999999 (aaa)").error().message, "Shots");
    }

    void rowPatternsGiveAnglesAndOrder_data()
    {
        using Row = QList<double>;
        QTest::addColumn<Row>("angles");
        QTest::addColumn<Row>("times");
        const Row fan{-30, -15, 0, 15, 30};
        const QMap<QString, Row> angles{{"ST", Row(5, 0)},
                                        {"AL", Row(5, -30)},
                                        {"AR", Row(5, 30)},
                                        {"FN", fan},
                                        {"BL", {-30, -22.5, -15, -7.5, 0}},
                                        {"BR", {0, 7.5, 15, 22.5, 30}}};
        const QMap<QString, Row> orders{{"R", {0, 1, 2, 3, 4}}, {"L", {4, 3, 2, 1, 0}}, {"T", Row(5, 0)}};
        for (const QString& lean : angles.keys()) {
            for (const QString& order : orders.keys())
                QTest::newRow(qPrintable(lean + order)) << angles[lean] << orders[order];
        }
        for (const auto& [name, code] : {std::pair<const char*, QString>("STW", "STR"),
                                         {"AGW", "ALR"},
                                         {"AGT", "ALT"},
                                         {"FNW", "FNR"},
                                         {"ATF", "FNT"},
                                         {"BKW", "BLR"},
                                         {"BKT", "BLT"}})
            QTest::newRow(name) << angles[code.left(2)] << orders[code.right(1)];
        const Row sides{-30, -30, 0, 30, 30};
        QTest::newRow("CTO") << fan << Row{4, 2, 0, 2, 4};
        QTest::newRow("CRN") << fan << Row{4, 2, 0, 2, 4};
        QTest::newRow("OTC") << fan << Row{0, 2, 4, 2, 0};
        QTest::newRow("TRI") << sides << orders["T"];
        QTest::newRow("TRX") << sides << orders["T"];
        QTest::newRow("TRS") << sides << orders["R"];
        QTest::newRow("VST") << sides << orders["T"];
        QTest::newRow("VSS") << sides << Row{0, 2, 4, 2, 0};
    }

    void rowPatternsGiveAnglesAndOrder()
    {
        QFETCH(const QList<double>, angles);
        QFETCH(const QList<double>, times);
        const QString text = "Red + Green + Blue + Pink + Lemon Cake, Row 1 (abcde/%1/4)";
        const Tubes tubes = of(text.arg(QTest::currentDataTag())).tubes();
        QCOMPARE(acrossRow(tubes, &Tube::angle), angles);
        QCOMPARE(acrossRow(tubes, &Tube::time), times);
    }

    void aWHasThreeGroupsAndAVTwo()
    {
        QCOMPARE(acrossRow(of("Red Comet, Row 1 (aaaaaa/TRI)").tubes(), &Tube::angle),
                 (QList<double>{-30, -30, 0, 0, 30, 30}));
        QCOMPARE(acrossRow(of("6 Shot Red Comet VST (1 Row)").tubes(), &Tube::angle),
                 (QList<double>{-30, -30, -30, 30, 30, 30}));
    }

    void everyGuessIsSaid_data()
    {
        QTest::addColumn<QString>("guess");
        QTest::newRow("144s Z Blue Tail") << "“144s” is taken for the number of shots";
        QTest::newRow("25s Red Peony Cake") << "“25s” is taken for the number of shots";
        QTest::newRow("Gold Tit Willow") << "“Tit” is taken for “titanium”";
        QTest::newRow("Salut Shell with Tail") << "“Salut” is taken for “salute”";
        QTest::newRow("49 Red Comet Cake") << "“49” is taken for the number of shots";
        QTest::newRow("4 Red Peony") << "a calibre of 100 mm";
        QTest::newRow("8 Shot 24\" Green Candle") << "is taken for a length";
        QTest::newRow("7's Gold Tail 250x40") << "“250x40” is taken for a size";
        QTest::newRow("Blue Cube") << "“Cube” is drawn as “square”";
    }

    void everyGuessIsSaid()
    {
        QFETCH(const QString, guess);
        const Reading reading = *describe(QTest::currentDataTag());
        QCOMPARE(reading.ignored, QStringList());
        QCOMPARE(reading.guesses.size(), 1);
        KAMURO_SAYS(reading.guesses.first(), guess);
        KAMURO_SAYS(reading.inWords, guess);
    }

    void whatIsPlainIsNoGuess()
    {
        for (const char* text :
             {"49 Shot 20s Red Peony Cake", "Silver Fountain 30s", "3s Red Peony", "6x6's Fan Red Palm"})
            QCOMPARE(guessesOf(text), QString());
        QCOMPARE(guessesOf("red breaks (96s)", {.backyard = true}), QString());
        QCOMPARE(describe("War Cry")->ignored, (QStringList{"War", "Cry"}));
        QCOMPARE(describe("Red Peony 2")->ignored, QStringList{"2"});
        QCOMPARE(describe("3\" 5\" Red Peony")->ignored, QStringList{"5\""});
    }

    void anyMixOfWordsGivesAPresetThatCanBeSavedOrAnError()
    {
        const QStringList figures =
            QStringLiteral(
                "0|7|2 x|0x0|3x3's|0 Shot|5 shots of|0s|99s|0m|3\"|0 DUR|2 HTM|0 LFT|1 CDS|(a)|(b)|0 Rows|"
                "Row 1 (ab/CTO)|Row 3 (*)|FNL|with|to|+|,|/|tail|pistil|chain|cake|mine")
                .split(u'|');
        QRandomGenerator random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            QStringList words;
            for (int count = random.bounded(1, 10); count > 0; --count) {
                const QStringList& source = random.bounded(2) == 0 ? figures : allSpellings();
                words.append(source.at(random.bounded(source.size())));
            }
            const Result<Reading> reading = describe(words.join(u' '));
            QVERIFY2(!reading || parseKamuroText(presetsText({reading->preset})),
                     qPrintable(words.join(u' ')));
        }
    }

    void whatIsNotUnderstoodIsSaid()
    {
        const Reading reading = *describe("Neighbor Hater (40s)");
        QCOMPARE(reading.ignored, (QStringList{"Neighbor", "Hater"}));
        QVERIFY(!reading.understood && reading.preset->standIn);
        KAMURO_NEAR(reading.preset->tubes().last().time + *reading.preset->lift.time, 40.0, 1e-5);
        KAMURO_SAYS(describe("Silder Comet")->inWords, "“Silder” is taken for “silver”");
    }
};

const bool describeTestAdded = addSuite<DescribeTest>();

} // namespace kamuro::test

#include "describe_test.moc"
