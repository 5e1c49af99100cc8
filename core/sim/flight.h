#pragma once

#include "core/sim/mover.h"

#include "core/base/progress.h"
#include "core/model/preset/fire.h"
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace kamuro {

struct alignas(64) StarPacket {
    PerStar<float> birth{};
    PerStar<float> burn{};  ///< 0 in a lane that has no star.
    PerStar<float> life{};  ///< The burn, cut short where the star meets the ground.
    PerStar<float> power{}; ///< Its own brightness; about 1.
    PerStar<float> lag{};
    StarTriples color{};
    PerStar<std::uint32_t> seed{};
    std::vector<Knot> knots;
    int count = 0;
    float firstBirth = 0;
    float lastBirth = 0;
    float longestLife = 0;
    float strongest = 0; ///< Of the powers.

    bool isBurning(int star, double age) const { return age >= 0 && age < life[star] && power[star] != 0; }
};

/// A star's light is in proportion to the square of its radius. This is what one of a metre gives: the linear
/// light that it would have if it were spread over a square metre.
constexpr double starFlux = 17.5;

struct StarLook {
    struct Change {
        float at = 0;
        Light color;
    };
    float radius = 1;
    float brightness = 1;
    float onset = 0;   ///< The fraction of its burn time that a star takes to catch.
    float opening = 0; ///< The seconds in which a figure spreads out. It is dimmer while it is small.
    float blend = 0.1F;
    float fade = 0;
    float flicker = 0;   ///< The fraction by which its light swings.
    float trail = 1;     ///< A factor on the light that it leaves in the show's trails.
    float flame = 1;     ///< A factor on the light of its head, and on what it casts.
    float flaring = 0;   ///< From 0 to 1: how much of that light a few of the heads have.
    float streak = 0.4F; ///< A factor on how far its flame is drawn out.
    float impurity = 0;  ///< The fraction of its light that is glowing soot, whatever its colour.
    float halo = 1;      ///< A factor on the light around its flame.
    float strobe = 0;
    float ribbon = 0;
    Light filter{1, 1, 1}; ///< A factor on the colour that each star starts with.
    std::vector<Change> changes;
    LifeCurve lightCurve;
    LifeCurve sizeCurve;
    float smoke = 0; ///< How thick a thread each star leaves; about 1.

    double flux() const { return starFlux * brightness * radius * radius; }
};

/// Sparks are not stored: each is worked out from its star's seed and its number.
struct SparkLook {
    Light hot;
    Light warm;
    Light cold;
    bool tinted = false; ///< They have their star's colour instead.
    float amount = 0;    ///< 0 for no sparks.
    float life = 0;
    float spread = 0;
    float brightness = 0;
    float glitter = 0;
    float fall = 1;       ///< A factor on how fast they sink.
    float unlikeness = 0; ///< How much the trails of the stars differ; about 1.
    float swirl = 0;      ///< Metres a second at which a spinning star throws them aside.
    LifeCurve curve;      ///< A factor on what a star sheds at each age.
};

/// Where the fire of a packet's stars may go without crossing another line of their figure.
struct FireRoom {
    StarTriples inward{}; ///< The direction of their ropes.
    /// The metres that are free, that way, below and above.
    PerStar<float> inside{};
    PerStar<float> below{};
    PerStar<float> above{};
};

/// The fire of a figure is shed by fire stars: stars of its own, which are as many as its lines need. Like
/// sparks, it is not stored.
struct FireLook {
    Fire amounts;
    float weight = 1; ///< A factor on its lengths and speeds, which is 1 for a heart of 130 m.

    float glowWeight = 1; ///< The same for the width of its glow.
    float flux =
        1; ///< A factor on the light of all that a fire star sheds. It is 1 for each metre of that heart.
    float density = 1;          ///< A factor on the number of the things that a fire star sheds.
    float standsAt = HUGE_VALF; ///< The age from which the fire stars stand still.
    float litInSecond = 0; ///< How many fire stars light in a second while the figure is written on; else 0.
    bool isArea = false;
    std::vector<FireRoom> rooms; ///< For each packet.
};

/// The stars of one layer in one shot.
struct Cluster {
    LayerId layer;    ///< None for the rising shell, for flashes and for the fire of a figure.
    double floor = 0; ///< The height of the ground, which puts its stars out.
    KnotClock clock;
    StarLook look;
    SparkLook sparks;
    SparkLook laterSparks;
    bool isOfFire = false;        ///< Its stars are the fire stars or the dust of a figure.
    std::optional<FireLook> fire; ///< What they shed, if they are fire stars.
    std::vector<StarPacket> packets;

    /// That of the longest spark; 0 if there are none.
    float sparkLife() const
    {
        return std::max(
            {sparks.life, laterSparks.life, fire ? static_cast<float>(fire->amounts.afterglow()) : 0});
    }
    /// Every packet but the last is full.
    int stars() const
    {
        return packets.empty() ? 0
                               : packetStars * static_cast<int>(packets.size() - 1) + packets.back().count;
    }
    Kinematics stateOf(const StarPacket& packet, int star, double age) const;
    /// When its last star and spark are out.
    float end() const;
};

/// The paths of all stars of one shot: metres from its tube, seconds from the moment of its effect.
struct Flight {
    Vec3 burst;
    std::vector<Cluster> clusters;

    std::size_t bytes() const;
};

/// Flies the stars and adds their paths to the cluster; after a cancel, only some of them.
void addStars(Cluster& cluster, const std::vector<Star>& stars, const Mover& mover,
              const Progress& progress = {});

} // namespace kamuro
