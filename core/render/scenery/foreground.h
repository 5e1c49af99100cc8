#pragma once

#include "core/render/scenery/decals.h"

namespace kamuro {

/// Adds what stands just in front of a camera that stands still, nearly black: trees in the lower corners,
/// and over land low ones along the lower edge. Stars show through it, so it never hides the show.
void addForeground(std::vector<Decal>& decals, const Camera& camera, bool isOverWater, Light ambient);

} // namespace kamuro
