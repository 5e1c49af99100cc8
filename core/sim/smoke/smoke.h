#pragma once

#include "core/model/show/show.h"
#include "core/sim/shell.h"

namespace kamuro {

/// No smoke lasts longer.
constexpr double smokeSeconds = 30;
/// So many stars of a layer leave threads. Where it has more, those threads are thicker.
constexpr int mostThreads = 128;

/// The velocity at which sparks drift. Real air is never quite still.
Vec3 airOf(const ShowSettings& settings);
/// That of smoke at a height of 150 m. In a show without wind a light breeze moves it.
Vec3 breezeOf(const ShowSettings& settings);

/// The standard deviation, in metres, that a point of smoke has grown to at an age.
inline float swellingAt(float age)
{
    return 0.2F + 0.13F * std::sqrt(age) + age * (0.012F + 0.003F * age);
}

/// As a thread swells, one in so many of its beads is enough to draw it.
inline double beadStrideAt(double age)
{
    return std::max(1.0F, 2.4F * swellingAt(static_cast<float>(age)));
}

/// Threads gather into banks, in which one in so many has the smoke of the others.
inline double threadStrideAt(double age)
{
    return std::max(1.0, age / 2.5);
}

/// The factor on one of a row of things where one in `stride` stands for all. `span` is the highest power of
/// two that divides its number. The factors have a mean of 1, and never jump.
inline float weightAt(float stride, float span)
{
    return std::max(0.0F, std::min(stride, 2 * span - stride));
}

/// A small part of a thread or a puff as it is left, in metres from its tube and seconds from the shot's
/// effect.
struct Parcel {
    using Floats = std::array<float, 3>;

    Floats place{};
    Floats thrust{}; ///< How far a charge pushes it, in its first moments.
    Floats eddy{};   ///< The velocity at which the air around it strays from the breeze.
    float birth = 0;
    float end = 0;              ///< It is not seen after this.
    float area = 0;             ///< Its optical depth times square metres.
    float patchiness = 0;       ///< The fraction by which that has changed once it has gathered into banks.
    float radius = 0;           ///< A standard deviation. It is 0 for a bead of a thread.
    float fineness = 1;         ///< A factor on how it swells.
    float shade = 1;            ///< A factor on the light that it sends on.
    std::uint16_t beadSpan = 1; ///< These two are for weightAt().
    std::uint16_t threadSpan = 1;
};

/// How much of some smoke is wanted.
struct SmokeDetail {
    double since = 0;  ///< What ends before this is not.
    double stride = 1; ///< One in so many of the threads is, and of their beads.
};

/// The smoke of one part of one shot, from the parcel that lasts the longest
/// on.
std::vector<Parcel> smokeOf(const ResolvedPreset& preset, const Launch& launch, Part part, SmokeDetail detail,
                            const Progress& progress = {});

} // namespace kamuro
