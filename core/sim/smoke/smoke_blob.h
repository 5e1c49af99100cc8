#pragma once

#include "core/sim/smoke/smoke.h"

namespace kamuro {

/// A parcel as it is at one moment.
struct SmokeBlob {
    Parcel::Floats place{};
    float sigma = 0; ///< In metres.
    float area = 0;  ///< Its optical depth times square metres.
};

/// How a parcel has moved, grown and thinned at an age. `altitude` is the height of its tube. Only one thread
/// in `stride` is drawn, and one bead in `stride`.
inline SmokeBlob blobOf(const Parcel& parcel, float age, float altitude, Vec3 breeze, float stride)
{
    // Time constants, in seconds.
    constexpr auto lifetime = static_cast<float>(smokeSeconds);
    constexpr float vanishing = lifetime / 3;
    constexpr float stirring = 25;
    constexpr float thrusting = 0.07F;
    constexpr float gathering = 8;
    constexpr float thinning = 14;
    constexpr float forming = 0.15F;
    constexpr float freshness = 1.73F;
    // A thread's thickness is the sum of a lasting and a short-lived term, which start equal.
    constexpr float threadThickness = 0.7F;
    constexpr float mostPuffStride = 8;
    // Fractions of a puff's radius: at its birth, and its growth in a second.
    constexpr float newPuff = 0.3F;
    constexpr float puffGrowth = 0.025F;
    constexpr float puffRise = 1.2F; // Metres in its first second.
    // The air is slower near the ground.
    constexpr float groundWindiness = 0.45F;
    constexpr float breezeHeight = 150;

    const bool isPuff = parcel.radius > 0;
    // Without this, old smoke would be speckled.
    const float softening = isPuff ? 0.08F : 0.3F;
    const auto threads =
        static_cast<float>(isPuff ? std::min(stride * stride, mostPuffStride) : threadStrideAt(age) * stride);
    const float weight =
        weightAt(threads, parcel.threadSpan) *
        (isPuff ? 1 : weightAt(static_cast<float>(beadStrideAt(age)) * stride, parcel.beadSpan));
    if (weight == 0)
        return {};

    const float unspent = thrusting / (age + thrusting);
    const float pushed = 1 - unspent * unspent;
    const float stirred = age / (1 + age / stirring);
    const float gathered = std::min(1.0F, age / gathering);
    const float left = std::min(1.0F, (lifetime - age) / vanishing);
    const float lasting = 1 / (1 + age / thinning);
    const float fresh = 1 / (1 + age * age / (freshness * freshness));
    const float thickness =
        isPuff ? pushed * pushed * lasting : threadThickness * age / (age + forming) * (lasting + fresh);
    const float windiness =
        groundWindiness +
        (1 - groundWindiness) * std::sqrt(std::max(0.0F, parcel.place[1] + altitude) / breezeHeight);
    const Parcel::Floats drift{static_cast<float>(breeze.x) * windiness * age,
                               static_cast<float>(breeze.y) * age + (isPuff ? puffRise * std::sqrt(age) : 0),
                               0};

    SmokeBlob blob{.sigma = parcel.radius * (newPuff + (1 - newPuff) * pushed + puffGrowth * age) +
                            swellingAt(age) * (parcel.fineness + softening * gathered) * stride,
                   .area = parcel.area * weight * thickness * left * (1 + parcel.patchiness * gathered)};
    for (std::size_t axis = 0; axis < 3; ++axis)
        blob.place[axis] =
            parcel.place[axis] + parcel.thrust[axis] * pushed + parcel.eddy[axis] * stirred + drift[axis];
    return blob;
}

} // namespace kamuro
