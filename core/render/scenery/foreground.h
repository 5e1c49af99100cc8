#pragma once

#include "core/render/scenery/decals.h"

namespace kamuro {

/// Adds nearly black silhouettes in front of a stationary camera: trees in the lower corners and, over land,
/// low trees along the lower edge. Stars show through them, so they never hide the show.
void addForeground(std::vector<Decal>& decals, const Camera& camera, bool isOverWater, Light ambient);

} // namespace kamuro
