#pragma once

#include "core/model/show/show.h"
#include "core/sim/knot.h"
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

/// A bead of a thread or a part of a puff, as it is emitted. Metres from its tube, and seconds from the
/// shot's effect. `Number` is one number, or one for each of several parcels.
template <class Number>
struct ParcelOf {
    Number end{}; ///< It is not seen after this.
    Number birth{};
    Number beadSpan{}; ///< These two are for weightAt().
    Number threadSpan{};
    Number radius{}; ///< A standard deviation. It is 0 for a bead of a thread.
    std::array<Number, 3> place{};
    std::array<Number, 3> thrust{}; ///< How far a charge pushes it, in its first moments.
    std::array<Number, 3> eddy{};   ///< The velocity of the local turbulence, added to the breeze.
    Number area{};                  ///< Its optical depth times square metres.
    Number patchiness{};            ///< The fraction by which `area` has changed once threads have merged.
    Number fineness{};              ///< A factor on how it swells.
    Number shade{};                 ///< A factor on the light that it scatters.

    /// Calls `visit` with each number of this parcel and the same number of the other.
    template <class Other, class Visit>
    void forEachWith(const Other& other, const Visit& visit)
    {
        visit(end, other.end);
        visit(birth, other.birth);
        visit(beadSpan, other.beadSpan);
        visit(threadSpan, other.threadSpan);
        visit(radius, other.radius);
        visit(area, other.area);
        visit(patchiness, other.patchiness);
        visit(fineness, other.fineness);
        visit(shade, other.shade);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            visit(place[axis], other.place[axis]);
            visit(thrust[axis], other.thrust[axis]);
            visit(eddy[axis], other.eddy[axis]);
        }
    }
};
using Parcel = ParcelOf<float>;

/// Parcels side by side, one for each SIMD lane. They are thinned out at about the same stride, and the
/// first ends last. Unused lanes have spans of 0.
struct alignas(64) ParcelPacket : ParcelOf<PerStar<float>> {};

/// The level of detail at which smoke is generated.
struct SmokeDetail {
    double since = 0;  ///< Parcels that end before this time are left out.
    double stride = 1; ///< Only every n-th thread, and every n-th bead of it, is kept.
};

/// The smoke of one shot part, sorted by the packets' ends, latest first.
std::vector<ParcelPacket> smokeOf(const ResolvedPreset& preset, const Launch& launch, Part part,
                                  SmokeDetail detail, const Progress& progress = {});

} // namespace kamuro
