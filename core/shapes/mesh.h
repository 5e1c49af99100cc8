#pragma once

#include "core/model/forms.h"
#include <array>

namespace kamuro {

/// Two or all of its corners may be one, for a line or a point.
using Triangle = std::array<Vec3, 3>;
using Triangles = std::vector<Triangle>;

/// The sharp edges of a mesh and points on its surface, centred and of size 1. It is filled unless its edges
/// alone show it.
form::Model modelOf(Triangles triangles);

} // namespace kamuro
