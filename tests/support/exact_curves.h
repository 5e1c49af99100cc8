#pragma once

#include "core/base/vec3.h"

#include <QByteArray>
#include <functional>
#include <vector>

/// Measures stars against curves that are written out again here, apart from the product's code.
namespace kamuro::test {

using Points = std::vector<Vec3>;

/// A curve of t from 0 to 2π, at many points.
Points curvePoints(const std::function<Vec3(double)>& pointAt);
Points heartPoints();
/// The places that `kamuro stars` prints.
Points pointsOfCsv(const QByteArray& csv);
/// Scaled about the origin until the larger of width and height is `diameter`.
Points scaledTo(Points points, double diameter);
double distanceTo(const Points& points, Vec3 point);
/// The distance of the worst star from the curve, after the burst's common drift is taken out.
double worstMiss(const Points& stars, const Points& curve);
Vec3 middleOf(const Points& points);
Vec3 sizeOf(const Points& points);

} // namespace kamuro::test
