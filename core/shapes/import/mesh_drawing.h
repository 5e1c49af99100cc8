#pragma once

#include "core/shapes/import/mesh.h"

namespace kamuro {

/// These take a mesh that is centred and of size 1, and look at it from the front.

/// The share of the unit square that it covers.
double coverOf(const Mesh& mesh);
/// A line drawing of the mesh: its silhouette, the edges of parts in front of others, its creases, and the
/// borders of its colours.
Outline drawingOf(const Mesh& mesh);

} // namespace kamuro
