#pragma once

#include <QList>

namespace kamuro {

struct CurvePoint {
    double at = 0; ///< In a LifeCurve, a fraction of the star's burn time.
    double value = 1;

    bool operator==(const CurvePoint&) const = default;
};

/// A factor that changes over a star's life, in straight lines between points that are in order of time. It
/// is level before the first and after the last. Without points it is 1.
using LifeCurve = QList<CurvePoint>;

/// The points of an animated value, in order of time. Their times are seconds or beats.
using Keyframes = QList<CurvePoint>;

constexpr double highestCurveValue = 2;

/// The curves that scale a star's brightness, size and sparks over its life.
struct LifeCurves {
    LifeCurve brightness;
    LifeCurve size;
    LifeCurve sparks;

    bool operator==(const LifeCurves&) const = default;
};

/// Describes one member of LifeCurves: its key in a file, and its label in the translation context "Field".
struct LifeCurveRole {
    LifeCurve LifeCurves::* member;
    const char* key;
    const char* label;
};
const QList<LifeCurveRole>& lifeCurveRoles();

struct ReadyCurve {
    const char* label = nullptr; ///< In the translation context "Field".
    LifeCurve curve;
};
const QList<ReadyCurve>& readyCurves();

double valueAt(const LifeCurve& curve, double at);
/// The product of two curves. It is exact at the points of both.
LifeCurve productOf(const LifeCurve& first, const LifeCurve& second);

} // namespace kamuro
