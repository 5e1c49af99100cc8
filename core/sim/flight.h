#pragma once

#include "core/sim/mover.h"

#include "core/base/progress.h"
#include "core/model/preset/fire.h"
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace kamuro {

/// Up to `packetStars` stars and their paths, laid out for SIMD. Times are in seconds.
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
    float strongest = 0; ///< The largest `power`.

    bool isBurning(int star, double age) const { return age >= 0 && age < life[star] && power[star] != 0; }
};

/// The flux of a star of radius 1 m, in linear light times square metres. Flux is proportional to the square
/// of the radius.
constexpr double starFlux = 17.5;

/// The appearance shared by the stars of a cluster.
struct StarLook {
    struct Change {
        float at = 0;
        Light color;
    };
    float radius = 1;
    float brightness = 1;
    float onset = 0;   ///< The fraction of its burn time that a star takes to ignite.
    float opening = 0; ///< The seconds in which a figure spreads out. It is dimmer while it is small.
    float blend = 0.1F;
    float fade = 0;
    float flicker = 0;   ///< The fraction by which its light varies.
    float trail = 1;     ///< A factor on the light that it leaves in the show's trails.
    float flame = 1;     ///< A factor on the light of its head, and on the light cast on smoke.
    float flaring = 0;   ///< From 0 to 1: how much of that light is concentrated in a few heads.
    float streak = 0.4F; ///< A factor on how far its flame is stretched along its path.
    float impurity = 0;  ///< The fraction of its light that is glowing soot, whatever its colour.
    float halo = 1;      ///< A factor on the light around its flame.
    float strobe = 0;
    float ribbon = 0;
    Light filter{1, 1, 1}; ///< A factor on the colour that each star starts with.
    std::vector<Change> changes;
    LifeCurve lightCurve;
    LifeCurve sizeCurve;
    float smoke = 0; ///< The thickness of each star's smoke trail; about 1.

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
    LifeCurve curve;      ///< A factor on the light of the sparks, by the star's age.
};

/// The free space around each star of a packet, which its fire can fill without crossing another line.
struct FireRoom {
    StarTriples inward{}; ///< The unit direction in which ropes (long hanging sparks) drift.
    /// The free metres along `inward`, downward and upward.
    PerStar<float> inside{};
    PerStar<float> below{};
    PerStar<float> above{};
};

/// The look of a figure's fire. Its particles are emitted by fire stars: extra stars spaced along the
/// figure's lines. Like sparks, the particles are computed when drawn and not stored.
struct FireLook {
    Fire amounts;
    float weight = 1; ///< A factor on its lengths and speeds, which is 1 for a heart of 130 m.

    float glowWeight = 1; ///< The same for the width of its glow.
    /// A factor on the light of a fire star's particles; 1 for a metre of that heart's line.
    float flux = 1;
    float density = 1;          ///< A factor on the number of particles that a fire star emits.
    float standsAt = HUGE_VALF; ///< The age from which the fire stars stand still.
    float litInSecond = 0;      ///< Fire stars lit per second while the figure is being written; else 0.
    bool isArea = false;
    bool crumbles = true;        ///< False if it turns into another figure, and does not die.
    std::vector<FireRoom> rooms; ///< For each packet.
};

/// The stars of one layer in one shot.
struct Cluster {
    LayerId layer;    ///< None for the rising shell, for flashes and for the fire of a figure.
    double floor = 0; ///< The height of the ground, where stars go out.
    KnotClock clock;
    StarLook look;
    SparkLook sparks;
    SparkLook laterSparks;
    bool isOfFire = false;        ///< Its stars are the fire stars or the dust of a figure.
    std::optional<FireLook> fire; ///< Set if they are fire stars.
    std::vector<StarPacket> packets;

    /// The life of the longest-lived spark, in seconds; 0 if there are none.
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
