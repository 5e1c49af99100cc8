#pragma once

#include "core/render/scenery/easel.h"

/// What stands on the far shore of each scene. `night` is how bright the night's own light is, about 1.
namespace kamuro {

void paintFarmland(Easel& easel, double night);
/// `height` is that of the highest peaks, in frame widths.
void paintMountains(Easel& easel, double night, double height);
void paintSkyline(Easel& easel, double night);

/// These two fill all that is below the shore.
void paintMeadow(Easel& easel, double night);
/// It mirrors what has been painted above.
void paintWater(Easel& easel);

} // namespace kamuro
