#include "core/shapes/formula/formula.h"
#include "core/shapes/formula/formula_reader.h"
#include "tests/support/exact_curves.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleType_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("value");
        const double t = 0.7;
        const auto row = [](const char* typed, double value) {
            QTest::newRow(typed) << QString::fromUtf8(typed) << value;
        };
        row("r = 1 + 0.4cos(5θ)", 1 + 0.4 * std::cos(5 * t));
        row("R(theta)=2THETA", 2 * t);
        row("x(t) = 2t", 2 * t);
        row("sin θ", std::sin(t));
        row("SIN(t)", std::sin(t));
        row("sin 2t cos t", std::sin(2 * t) * std::cos(t));
        row("sint + sinh t", std::sin(t) + std::sinh(t));
        row("sin t/2", std::sin(t) / 2);
        row("2πt²", tau * t * t);
        row("sin²θ + cos^2(t)", 1);
        row("cos(t)²", std::pow(std::cos(t), 2));
        row("|cos 3t| + 2|t − |t − 2||", std::abs(std::cos(3 * t)) + 2 * std::abs(t - std::abs(t - 2)));
        row("5 - t^2^-1", 5 - std::sqrt(t));
        row("3 + -t**2", 3 - t * t);
        row("0,5*t", 0.5 * t);
        row("max(1,5) + mod(t; 0.5)", 5.2);
        row("(t+1)(t+2)", (t + 1) * (t + 2));
        row("√2 × e^t ÷ 1e1", std::sqrt(2) * std::exp(t) / 10);
        row("t + cos(60°)", t + 0.5);
        row("a cos(bt) + k", 3 * std::cos(2 * t) + 1);
        row("ln t + log t + 9", 2 * std::log(t) + 9);
    }
    void readsWhatPeopleType()
    {
        QFETCH(QString, typed);
        QFETCH(double, value);
        const Result<Outline> outline =
            traceFormula({.r = typed, .from = 0.7, .to = 0.8, .sliders = {{"a", 3}, {"b", 2}}});
        QVERIFY2(outline, outline ? "" : qPrintable(outline.error().message));
        KAMURO_NEAR(outline->first().points.front().rotated(-0.7).x, value, 1e-9);
    }

    void marksAMistakeAtItsPlace_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("at");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* typed, int at, const char* words) {
            QTest::newRow(typed) << QString::fromUtf8(typed) << at << words;
        };
        row("r = ", 4, "empty");
        row("1 + cos(2t", 7, "never closed");
        row("1 + t)", 5, "never opened");
        row("1 +", 3, "missing");
        row("1 + * 2", 4, "does not belong");
        row("t=3", 1, "does not belong");
        row("t, 2", 1, "does not belong");
        row("2 + sinn(t)", 4, "sinn");
        row("2 radius", 2, "radius");
        row("x + 1", 0, "variable");
        row("1.2.3", 3, "two numbers");
        row("max(t)", 5, "second value");
        row("sin⁻¹ t", 0, "asin");
    }
    void marksAMistakeAtItsPlace()
    {
        QFETCH(QString, typed);
        QFETCH(int, at);
        QFETCH(QString, words);
        const auto read = readFormula(typed);
        const auto* mistake = std::get_if<FormulaMistake>(&read);
        QVERIFY(mistake != nullptr);
        KAMURO_SAYS(mistake->cause, words);
        QCOMPARE(mistake->at, at);
    }

    void otherLettersAreSliders()
    {
        QCOMPARE(lettersOf({.r = "a + b sin(ntheta) + ae"}), QStringList({"a", "b", "n"}));
    }

    void polesAndUndefinedStretchesAreLeftOut()
    {
        for (const char* pole : {"tan t", "1/cos t", "1/(t - 2)", "1/t"}) {
            const Outline outline = *traceFormula({.r = pole});
            QVERIFY2(std::max(boundsOf(outline).width(), boundsOf(outline).height()) < 20, pole);
        }
        for (const Contour& contour : Outline(*traceFormula({.r = "1/cos t"}))) {
            for (const Vec3& point : contour.points)
                KAMURO_NEAR(point.x, 1.0, 1e-9);
        }
        // The lemniscate has no point above or below its centre, and reaches that centre.
        const Outline lemniscate = *traceFormula({.r = "√(cos 2t)"});
        KAMURO_NEAR(lengthOf(lemniscate), 5.244, 0.02);
        QCOMPARE(traceFormula({.r = "1 + floor(t/2)"})->size(), 4);
        // Fast growth is no pole.
        KAMURO_NEAR(boundsOf(*traceFormula({.r = "e^t"})).right(), std::exp(tau), 0.01);
    }

    void whatHasNoShapeIsRefused()
    {
        KAMURO_SAYS(traceFormula({.r = "√(-1 - t²)"}).error().message, "no finite point");
        KAMURO_SAYS(traceFormula({.r = "1/0"}).error().message, "no finite point");
        KAMURO_SAYS(traceFormula({.r = "0"}).error().message, "single point");
        KAMURO_SAYS(traceFormula({.from = 2, .to = 1}).error().message, "range");
        QVERIFY(!constantOf("2t") && !constantOf("a"));
        QCOMPARE(*constantOf("12π"), 12 * pi);
    }

    void wildFormulasEnd()
    {
        QVERIFY(pointsIn(*traceFormula({.r = "sin(1/t^9) + sin(1e9 t)", .to = 1000})) < 100000);
        QVERIFY(traceFormula({.r = QString(490, u'(') + "t" + QString(490, u')')}));
    }

    void everyExampleDraws()
    {
        QVERIFY(formulaExamples().size() >= 12);
        for (const FormulaExample& example : formulaExamples())
            QVERIFY2(traceFormula(example.formula), qPrintable(example.name));
    }
};

const bool formulaTestAdded = addSuite<FormulaTest>();

} // namespace kamuro::test

#include "formula_test.moc"
