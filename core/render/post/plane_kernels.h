#pragma once

#include "core/base/worker_pool.h"
#include "core/render/post/underlay.h"

#include <span>

/// SIMD kernels that each make some rows of a plane.
namespace kamuro {

/// A binomial blur of five pixels. Pixels outside the plane count as 0.
void blurRows(const Plane& source, Plane& blurred, Rows rows);
/// The mean of each square of four pixels; `half` is half the size, rounded up.
void halveRows(const Plane& source, Plane& half, Rows rows);
/// sum = own · weight + `half` enlarged bilinearly. `sum` may be `own`.
void addEnlargedRows(Plane& sum, const Plane& own, float weight, const Plane& half, Rows rows);

/// Shades the smoke. `sums` are red, green and blue times the optical depth, then that depth.
void shadeSmokeRows(std::span<const Plane> sums, SmokeImage& smoke, Rows rows);

/// The factors on the light of a picture.
struct Gains {
    float stars = 1;
    float falling = 1;
};

/// The light that is the same all over a picture.
struct EvenLight {
    Light onSite;
    Light inHaze;
};

/// Applies the gains and adds the even light to the underlay, and adds the fraction `haze` of its falling
/// light to its glow. Converts `sharp`, the reduced light, in place to what the water reflects.
void lightAirRows(Underlay& underlay, Planes& sharp, const Plane& haze, Gains gains, EvenLight even,
                  Rows rows);

/// The sum of each pixel's largest channel over a row, with none counting for more than `cap`.
float cappedSumOf(const Planes& light, int y, float cap);

/// Shares out the rows of a plane among the workers.
void inBands(const Plane& plane, WorkerPool& workers, const std::function<void(Rows)>& job);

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
