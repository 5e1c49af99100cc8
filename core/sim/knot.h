#pragma once

#include "core/base/vec3.h"

#include <array>

namespace kamuro {

/// Stars are stored side by side, this many to a packet, so that a SIMD lane can follow each.
constexpr int packetStars = 16;

template <class T>
using PerStar = std::array<T, packetStars>;
/// A place, a velocity or a colour for each star of a packet.
using StarTriples = std::array<PerStar<float>, 3>;

inline void put(StarTriples& lanes, int star, Vec3 value)
{
    lanes[0][star] = static_cast<float>(value.x);
    lanes[1][star] = static_cast<float>(value.y);
    lanes[2][star] = static_cast<float>(value.z);
}

struct Kinematics {
    Vec3 place;
    Vec3 velocity;
};

/// Where a packet's stars are, and how fast they move, at one age.
struct alignas(64) Knot {
    StarTriples place{};
    StarTriples velocity{};
    float topSpeed = 0;
    float lowest = 0; ///< The smallest y of any star.

    Kinematics of(int star) const
    {
        return {{place[0][star], place[1][star], place[2][star]},
                {velocity[0][star], velocity[1][star], velocity[2][star]}};
    }
    void set(int star, const Kinematics& state)
    {
        put(place, star, state.place);
        put(velocity, star, state.velocity);
    }
};

/// The ages at which a path is sampled as knots. They are close together at first, where drag bends the
/// motion most, and further apart later, so a long burn costs little memory.
struct KnotClock {
    double step = 0.04;
    double growth = 0.012;

    double ageAt(int knot) const { return (step + growth * knot) * knot; }
    /// The last knot at or before `age`.
    int knotBefore(double age) const
    {
        return age <= 0 ? 0 : static_cast<int>(2 * age / (step + std::sqrt(step * step + 4 * growth * age)));
    }
};

} // namespace kamuro
