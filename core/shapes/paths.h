#pragma once

#include "core/model/outline.h"
#include <array>

#include <QPainterPath>

/// Converts outlines to Qt's paths, and simplifies and joins traced lines.
namespace kamuro {

/// With the same coordinates, so y is up. It fills odd-even.
QPainterPath pathOf(const Outline& outline);
/// Without the points that lie within `tolerance` of a straight line between those that stay.
Contour simplified(const Contour& contour, double tolerance);
/// Joins links, each a pair of indices into `places`, into lines that end only at junctions and free ends.
Outline chained(const std::vector<Vec3>& places, const std::vector<std::array<int, 2>>& links);
double distanceToSegment(Vec3 point, Vec3 from, Vec3 to);

} // namespace kamuro
