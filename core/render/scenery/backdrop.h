#pragma once

#include "core/render/develop/plane_kernels.h"
#include "core/render/scenery/night_sky.h"
#include "core/render/scenery/photo.h"

namespace kamuro {

/// All of a picture that is not fireworks, as one camera sees it. It is made once and used for every frame.
struct Backdrop {
    /// A photo scene whose `photo` is null has the plain sky. After a cancel it is unfinished.
    Backdrop(const Scene& scene, const Photo& photo, const Camera& camera, const Progress& progress = {});

    /// Writes the mirror image of the sky over the part of the underlay that is water.
    void reflect(const Planes& light, Underlay& underlay, double time, Rows rows) const;

    bool hasAir = true;
    Light ambient;          ///< The night's own light on smoke.
    std::vector<Light> sky; ///< For each row.
    Panorama panorama;
    std::vector<bool> painted; ///< For each tile, whether the panorama has anything there.
    Plane haze;
    std::vector<StarPixel> stars;
    Rows water; ///< Of the reduced image.

private:
    double m_groundY;
};

} // namespace kamuro
