#pragma once

#include "core/render/develop/underlay.h"

#include <span>

/// SIMD kernels that each make some rows of a plane.
namespace kamuro {

/// A binomial blur five pixels wide. There is no light outside the plane.
void blurRows(const Plane& source, Plane& blurred, Rows rows);
/// The mean of each square of four pixels; `half` is half the size, rounded up.
void halveRows(const Plane& source, Plane& half, Rows rows);
/// sum = own · weight + `half` enlarged bilinearly. `sum` may be `own`.
void addEnlargedRows(Plane& sum, const Plane& own, float weight, const Plane& half, Rows rows);

/// A soft ellipse of smoke, in the pixels of a plane: peak · max(0, 1 − xx·dx² − xy·dx·dy − yy·dy²)².
struct SmokeSplat {
    float peak = 0;
    float x = 0;
    float y = 0;
    float xx = 0;
    float xy = 0;
    float yy = 0;
    float halfWidth = 0;
    float halfHeight = 0;
    bool isHaze = false; ///< However many lie on each other, they stay thin.
};
/// Clears the rows and draws the splats.
void drawSmokeSplats(std::span<const SmokeSplat> splats, Plane& plane, Rows rows);

/// Adds haze to smoke of the same size, up to the thickest that haze gets.
void addHazeRows(Plane& smoke, const Plane& haze, Rows rows);

/// What lights the air of a picture.
struct Air {
    const Planes* falling = nullptr; ///< The light that falls on it, at half the size.
    const Plane* steady = nullptr;   ///< The part of it that a camera adapts to, at half the size too.
    const Plane* haze = nullptr;     ///< The fraction of the falling light that clear air scatters.

    int reliefPixels = 1;           ///< Over which the slope of a puff is measured; at most a plane's margin.
    std::array<float, 3> ambient{}; ///< The night's own light on smoke.
    float metered = 1;              ///< A factor on all light, which the eye then adapts to.
    float exposure = 1;             ///< One that it does not adapt to.
};
/// Adds the light that clear air scatters to the glow, and writes the falling light and the gain. It applies
/// the gain to the glow, the falling light and the reduced light, `sharp`.
void lightAirRows(Underlay& underlay, Planes& sharp, const Air& air, Rows rows);

/// Makes each of these rows of `sums` the sum of that row of `source` and all of them above it. `sums` may be
/// `source`.
void sumDownward(const Plane& source, Plane& sums, Rows rows);

/// One row of a reflection: the weighted sum of some rows of other planes.
struct Tap {
    const float* row = nullptr;
    float weight = 0;
};
void sumTaps(std::span<const Tap> taps, float* out, int width);

} // namespace kamuro
