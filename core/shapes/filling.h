#pragma once

#include "core/shapes/spacing.h"

namespace kamuro {

/// The closed contours of each colour, paired with the index of that colour's first contour. Where areas of
/// two colours overlap, the later lies on top.
std::vector<std::pair<qsizetype, Outline>> areasOf(const Outline& outline);
/// The area inside a flat outline of size 1. Contours of one colour cut holes in each other.
double areaOf(const Outline& outline);
/// Exactly `count` stars at one even spacing, along such an outline and over its area.
std::vector<Spot> fillWithStars(const Outline& outline, int count);

} // namespace kamuro
