#include "core/model/life_curve.h"

#include <algorithm>
#include <cmath>

namespace kamuro {

const QList<LifeCurveRole>& lifeCurveRoles()
{
    static const QList<LifeCurveRole> roles{
        {&LifeCurves::brightness, "brightness", QT_TRANSLATE_NOOP("Field", "Light")},
        {&LifeCurves::size, "size", QT_TRANSLATE_NOOP("Field", "Size")},
        {&LifeCurves::sparks, "sparks", QT_TRANSLATE_NOOP("Field", "Sparks")}};
    return roles;
}

const QList<ReadyCurve>& readyCurves()
{
    static const QList<ReadyCurve> curves{
        {QT_TRANSLATE_NOOP("Field", "Steady"), {}},
        {QT_TRANSLATE_NOOP("Field", "Swell"), {{0, 0.1}, {0.85, 1.8}}},
        {QT_TRANSLATE_NOOP("Field", "Die away"), {{0, 1.8}, {0.4, 0.7}, {1, 0.1}}},
        {QT_TRANSLATE_NOOP("Field", "Vanish and return"), {{0.35, 1}, {0.42, 0}, {0.6, 0}, {0.66, 1.5}}},
        {QT_TRANSLATE_NOOP("Field", "Start late"), {{0.45, 0}, {0.55, 1.5}}},
        {QT_TRANSLATE_NOOP("Field", "Last flare"), {{0.7, 0.5}, {0.78, 2}}},
        {QT_TRANSLATE_NOOP("Field", "Pulse"),
         {{0.2, 0.2}, {0.3, 1.8}, {0.4, 0.2}, {0.5, 1.8}, {0.6, 0.2}, {0.7, 1.8}, {0.8, 0.2}}}};
    return curves;
}

double valueAt(const LifeCurve& curve, double at)
{
    if (curve.isEmpty())
        return 1;
    const auto after = std::ranges::upper_bound(curve, at, {}, &CurvePoint::at);
    if (after == curve.begin())
        return after->value;
    const CurvePoint before = *std::prev(after);
    if (after == curve.end())
        return before.value;
    return std::lerp(before.value, after->value, (at - before.at) / (after->at - before.at));
}

LifeCurve productOf(const LifeCurve& first, const LifeCurve& second)
{
    LifeCurve product;
    for (const CurvePoint& point : first)
        product.append({point.at, point.value * valueAt(second, point.at)});
    for (const CurvePoint& point : second)
        product.append({point.at, point.value * valueAt(first, point.at)});
    std::ranges::stable_sort(product, {}, &CurvePoint::at);
    return product;
}

} // namespace kamuro
