#include "core/shapes/formula/formula.h"

#include "core/base/tr.h"
#include "core/shapes/formula/formula_function.h"
#include "core/shapes/formula/formula_reader.h"
#include "core/shapes/formula/plotter.h"

#include <QLocale>

namespace kamuro {
namespace {

Result<> readInto(FormulaFunction& function, const QString& typed, const Sliders& sliders)
{
    const auto read = readFormula(typed);
    if (const auto* mistake = std::get_if<FormulaMistake>(&read))
        return Error{Tr::tr("at character %1: %2").arg(mistake->at + 1).arg(mistake->cause)};
    const auto& strict = std::get<StrictFormula>(read);
    std::vector<double> constants;
    for (const QString& letter : strict.letters)
        constants.push_back(sliders.value(letter, usualSliderValue));
    const std::optional<std::string> problem = function.read(strict.text, constants);
    return problem ? Error{QString::fromStdString(*problem)} : success();
}

bool isPolar(const form::Formula& formula)
{
    return *formula.coordinates == form::Coordinates::Polar;
}

/// The expressions that the formula's coordinate system uses, each with its name.
QList<std::pair<const char*, QString>> partsOf(const form::Formula& formula)
{
    if (isPolar(formula))
        return {{"r", formula.r}};
    if (formula.z.trimmed().isEmpty())
        return {{"x", formula.x}, {"y", formula.y}};
    return {{"x", formula.x}, {"y", formula.y}, {"z", formula.z}};
}

QString sourceOf(const form::Formula& formula)
{
    const auto exact = [](double number) {
        return QString::number(number, 'g', QLocale::FloatingPointShortest);
    };
    QStringList parts;
    for (const auto& [name, typed] : partsOf(formula))
        parts << name + typed;
    parts << exact(formula.from) << exact(formula.to);
    for (const auto [letter, value] : formula.sliders.asKeyValueRange())
        parts << letter + u'=' + exact(value);
    return parts.join(u'\n');
}

form::Formula polarExample(const char* r, double turns = 1, const Sliders& sliders = {})
{
    return {.r = QString::fromUtf8(r), .to = turns * tau, .sliders = sliders};
}

form::Formula cartesianExample(const char* x, const char* y, double turns = 1, const Sliders& sliders = {})
{
    form::Formula formula{
        .x = QString::fromUtf8(x), .y = QString::fromUtf8(y), .to = turns * tau, .sliders = sliders};
    formula.coordinates = form::Coordinates::Cartesian;
    return formula;
}

form::Formula spaceExample(const char* x, const char* y, const char* z, double turns = 1)
{
    form::Formula formula = cartesianExample(x, y, turns);
    formula.z = QString::fromUtf8(z);
    return formula;
}

} // namespace

Result<Outline> traceFormula(const form::Formula& formula)
{
    if (formula.traced.source == sourceOf(formula))
        return formula.traced.outline;
    const bool polar = isPolar(formula);
    const auto parts = partsOf(formula);
    std::array<FormulaFunction, 3> functions;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if (const Result<> result = readInto(functions.at(index), parts[index].second, formula.sliders);
            !result)
            return Error{QLatin1String(parts[index].first) + ": " + result.error().message};
    }
    if (formula.to <= formula.from)
        return Error{Tr::tr("the range must end after it begins")};

    Outline outline = plot({formula.from, formula.to}, [&](double t) {
        if (polar)
            return Vec3{functions[0](t)}.rotated(t);
        return Vec3{functions[0](t), functions[1](t), parts.size() > 2 ? functions[2](t) : 0};
    });
    if (outline.isEmpty())
        return Error{Tr::tr("the formula has no finite point in its range")};
    if (sizeOf(outline) < 1e-9)
        return Error{Tr::tr("the formula gives a single point, not a shape")};
    return outline;
}

Result<> traceAndCache(form::Formula& formula)
{
    const Result<Outline> outline = traceFormula(formula);
    if (!outline)
        return outline.error();
    formula.traced = {sourceOf(formula), *outline};
    return {};
}

QStringList lettersOf(const form::Formula& formula)
{
    QStringList letters;
    for (const auto& [name, typed] : partsOf(formula)) {
        if (const auto read = readFormula(typed); const auto* strict = std::get_if<StrictFormula>(&read))
            letters += strict->letters;
    }
    letters.removeDuplicates();
    return letters;
}

Result<double> constantOf(const QString& typed)
{
    FormulaFunction function;
    if (auto result = readInto(function, typed, {}); !result)
        return result.error();
    if (!std::isfinite(function(1)) || function(1) != function(2) || !lettersOf({.r = typed}).isEmpty())
        return Error{Tr::tr("this must be a number, such as 6.5 or 2π")};
    return function(1);
}

QList<FormulaExample> formulaExamples()
{
    return {
        {Tr::tr("Flower"), polarExample("1 + a cos(nθ)", 1, {{"a", 0.4}, {"n", 5}})},
        {Tr::tr("Butterfly"), polarExample("e^(sin θ) − 2cos 4θ + sin⁵((2θ − π)/24)")},
        {Tr::tr("Cardioid"), polarExample("1 − sin θ")},
        {Tr::tr("Limaçon"), polarExample("a + cos θ", 1, {{"a", 0.5}})},
        {Tr::tr("Lemniscate"), polarExample("√(cos 2θ)")},
        {Tr::tr("Woven rose"), polarExample("cos(4θ/3)", 3)},
        {Tr::tr("Nautilus"), polarExample("e^(aθ)", 3, {{"a", 0.14}})},
        {Tr::tr("Gear"), polarExample("1 + 0.12tanh(6sin nθ)", 1, {{"n", 10}})},
        {Tr::tr("Shamrock"), polarExample("1 + sin 3θ + cos²(3θ)")},
        {Tr::tr("Astroid"), cartesianExample("cos³t", "sin³t")},
        {Tr::tr("Lissajous figure"), cartesianExample("sin(at)", "sin(bt)", 1, {{"a", 3}, {"b", 2}})},
        {Tr::tr("Spirograph"),
         cartesianExample("2cos t + d cos(2t/3)", "2sin t − d sin(2t/3)", 3, {{"d", 5}})},
        {Tr::tr("Trefoil knot"), spaceExample("sin t + 2sin 2t", "cos t − 2cos 2t", "sin 3t")},
        {Tr::tr("Ball of wool"), spaceExample("sin(t/2) cos 10t", "cos(t/2)", "sin(t/2) sin 10t")},
        {Tr::tr("Fish"), cartesianExample("cos t − sin²t/√2", "cos t sin t")},
    };
}

} // namespace kamuro
