#include "core/shapes/formula/typed_number.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class TypedNumberTest : public QObject {
    Q_OBJECT

private slots:
    void numbersTimesAndSumsAreRead()
    {
        using enum Unit;
        const std::vector<std::tuple<const char*, Unit, double, bool>> cases{
            {"99.82-10", Seconds, 89.82, false},   {"99,82 s - 10", Seconds, 89.82, false},
            {"1:02,5+0:30", Seconds, 92.5, false}, {"+2", Seconds, 2, true},
            {"−10 s", Seconds, -10, true},         {"-1:00+5", Seconds, -55, true},
            {"+25°", Degrees, 25, false},          {"-10", Degrees, -10, false},
            {"(120 m+30)/4", Metres, 37.5, false}, {"3×1,5", None, 4.5, false},
            {"２０%", Fraction, 20, false},        {".5", Metres, 0.5, false},
            {"0.1+0.2", None, 0.3, false},         {"1.250", Metres, 1.25, false},
            {"0,250", Metres, 0.25, false}};
        QVERIFY(!typedNumber("5 mm", Metres) && !typedNumber("300 ft", Metres));
        for (const auto& [text, unit, number, relative] : cases) {
            const Result<TypedNumber> typed = typedNumber(QString::fromUtf8(text), unit);
            QVERIFY2(typed && typed->number == number && typed->relative == relative, text);
        }
        QCOMPARE(typedNumber("20,000", None, true)->number, 20000.0);
    }

    void whatIsUnclearIsRefused()
    {
        for (const char* text : {"", "abc", "2 3", "5-", "1/0", "1:30", "300 ft", "2pi", "1..2", "(3"})
            QVERIFY2(!typedNumber(text, Unit::Metres), text);
        QVERIFY(!typedNumber("500 ms", Unit::Seconds));
        KAMURO_SAYS(typedNumber("1,200", Unit::Metres).error().message, "1200 or 1.200");
    }
};

const bool typedNumberTestAdded = addSuite<TypedNumberTest>();

} // namespace kamuro::test

#include "typed_number_test.moc"
