#pragma once

#include "core/base/result.h"
#include "core/model/preset/forms.h"

namespace kamuro {

/// What a letter stands for until its slider is moved.
constexpr double usualSliderValue = 1;

/// The curve, in the formula's own units, without its poles and the stretches where it is undefined.
Result<Outline> traceFormula(const form::Formula& formula);
/// Traces the formula and keeps the curve with it, where traceFormula() then finds it.
Result<> traceAndCache(form::Formula& formula);
/// The letters of the formulas in use, in order of appearance.
QStringList lettersOf(const form::Formula& formula);
/// The value of something like "12π".
Result<double> constantOf(const QString& typed);

struct FormulaExample {
    QString name;
    form::Formula formula;
};
QList<FormulaExample> formulaExamples();

} // namespace kamuro
