#pragma once

#include "core/model/outline.h"

#include <QPainterPath>

/// Between outlines and Qt's paths, and the thinning of traced lines.
namespace kamuro {

/// With the same coordinates, so y is up. It fills odd-even.
QPainterPath pathOf(const Outline& outline);
/// Without the points that lie within `tolerance` of a straight line between those that stay.
Contour simplified(const Contour& contour, double tolerance);
double distanceToSegment(Vec3 point, Vec3 from, Vec3 to);

} // namespace kamuro
