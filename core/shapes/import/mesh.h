#pragma once

#include "core/model/preset/forms.h"

#include <array>

namespace kamuro {

/// Two or all three corners may coincide, for a line or a point.
struct Triangle {
    std::array<Vec3, 3> corners;
    std::optional<Rgb> color;

    const Vec3& operator[](std::size_t corner) const { return corners[corner]; }
    /// Its length is twice the area.
    Vec3 normal() const { return (corners[1] - corners[0]).cross(corners[2] - corners[0]); }
};
using Mesh = std::vector<Triangle>;

Box boxOf(const Mesh& mesh);
/// The longest side of its bounding box.
double sizeOf(const Mesh& mesh);

/// The degrees by which a wireframe is turned and tilted to be seen well.
constexpr double wireframeTurn = 30;
constexpr double wireframeTilt = 15;

/// The lines of a mesh and points on its surface, centred and of size 1. The lines are its sharp edges if
/// those show its shape, and otherwise come from drawingOf(). A point cloud is marked as filled.
form::Model modelOf(Mesh mesh);
/// A quarter turn that brings the front to the top.
Mesh tippedBack(Mesh mesh);
form::Model tippedBack(form::Model model);

} // namespace kamuro
