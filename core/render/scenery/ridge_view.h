#pragma once

#include "core/render/image/plane.h"
#include "core/render/scenery/decals.h"

namespace kamuro {

/// A ridge as one camera sees it. Each list has a value for each column of the picture, in whole tiles.
struct RidgeView {
    RidgeView(const Ridge& ofRidge, const Camera& camera, const Night& night);

    const Ridge* ridge;
    Shading shading;
    Light snow;
    std::vector<float> crests; ///< Rows.
    std::vector<float> feet;
    std::vector<float> metresInPixel;
    std::vector<float> texels; ///< Along the relief.
    float highestCrest = 0;
};

constexpr double reliefTexelMetres = 9;
/// How much each slope of a range of mountains faces the light, from 0 to 1. Its rows go up from the ground.
const Plane& mountainRelief();

} // namespace kamuro
