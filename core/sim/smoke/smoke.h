#pragma once

#include "core/model/show/show.h"
#include "core/sim/shell.h"

namespace kamuro {

/// No smoke lasts longer.
constexpr double smokeSeconds = 30;
/// A thread is the smoke trail of one star, made of a row of blobs called beads. At most this many stars of a
/// layer leave threads; if it has more stars, the threads are thicker.
constexpr int mostThreads = 128;

/// The velocity at which sparks drift. Real air is never quite still.
Vec3 airOf(const ShowSettings& settings);
/// The velocity of smoke at a height of 150 m. A show without wind still has a light breeze.
Vec3 breezeOf(const ShowSettings& settings);

/// The standard deviation, in metres, that a point of smoke has grown to at an age.
inline float swellingAt(float age)
{
    return 0.2F + 0.13F * std::sqrt(age) + age * (0.012F + 0.003F * age);
}

/// A thread widens with age, so only every n-th bead need be drawn. Returns n.
inline double beadStrideAt(double age)
{
    return std::max(1.0F, 2.4F * swellingAt(static_cast<float>(age)));
}

/// Old threads merge: every n-th is drawn, with the smoke of the others added to it. Returns n.
inline double threadStrideAt(double age)
{
    return std::max(1.0, age / 2.5);
}

/// The weight of one item of a sequence that is thinned to one item in `stride`. `span` is the highest power
/// of two that divides the item's index. The weights have a mean of 1, and are continuous in `stride`.
inline float weightAt(float stride, float span)
{
    return std::max(0.0F, std::min(stride, 2 * span - stride));
}

/// A bead of a thread or a part of a puff, as it is emitted. Metres from its tube, and seconds from the
/// shot's effect.
struct Parcel {
    using Floats = std::array<float, 3>;

    Floats place{};
    Floats thrust{}; ///< How far a charge pushes it, in its first moments.
    Floats eddy{};   ///< The velocity of the local turbulence, added to the breeze.
    float birth = 0;
    float end = 0;              ///< It is not seen after this.
    float area = 0;             ///< Its optical depth times square metres.
    float patchiness = 0;       ///< The fraction by which `area` has changed once threads have merged.
    float radius = 0;           ///< A standard deviation. It is 0 for a bead of a thread.
    float fineness = 1;         ///< A factor on how it swells.
    float shade = 1;            ///< A factor on the light that it scatters.
    std::uint16_t beadSpan = 1; ///< These two are for weightAt().
    std::uint16_t threadSpan = 1;
};

/// The level of detail at which smoke is generated.
struct SmokeDetail {
    double since = 0;  ///< Parcels that end before this time are left out.
    double stride = 1; ///< Only every n-th thread, and every n-th bead of it, is kept.
};

/// The smoke of one shot part, sorted by `end`, latest first.
std::vector<Parcel> smokeOf(const ResolvedPreset& preset, const Launch& launch, Part part, SmokeDetail detail,
                            const Progress& progress = {});

} // namespace kamuro
