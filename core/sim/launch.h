#pragma once

#include "core/model/show/show.h"
#include "core/sim/ballistics.h"

namespace kamuro {

/// All that decides how one shot of a preset flies. Where and when it is fired are not part of it.
struct Launch {
    double angle = 0; ///< Degrees from the vertical, negative to the left.
    double height = 0;
    double liftTime = 0;
    double wind = 0;
    int seed = 0;
    FiredAs lift;
    int effect = 1;   ///< Which of a cake's effects it is.
    double pitch = 0; ///< Degrees by which the tube leans toward the audience.
    double roughness = 0;

    double altitude = 0; ///< The tube's height above the ground, in metres.

    double heading = 0; ///< Degrees by which a curtain is turned, to hang along its bridge.

    /// For an animation on the beats: the length of a beat, and how much of one has passed at the effect.
    double beatSeconds = 0.5;
    double beatPhase = 0;

    Vec3 direction() const { return tubeDirection(angle, pitch); }
    /// Degrees by which the tube's angle rotates the stars, to the right and toward the audience. Both are 0
    /// for a shell, whose burst looks the same at any angle.
    double lean() const { return lift.hasFlight() ? 0 : angle; }
    double forwardLean() const { return lift.hasFlight() ? 0 : pitch; }
    auto operator<=>(const Launch&) const = default;
};

/// Roughness adds a random aiming error, except to figures, cakes and shells whose cue sets a height. A
/// height set by the preset is kept exactly.
Launch launchOf(const Shot& shot, const ResolvedPreset& preset, double wind, double roughness = 0,
                double altitude = 0);

/// The fraction by which a cake's shots may break higher or lower, at the usual roughness.
constexpr double tubeHeightSpread = 0.12;

/// The launch of tube `index` of a cue. Only a cake has more than one tube.
Launch launchOfTube(Launch cue, const ResolvedPreset& preset, const Tube& tube, int index);

/// Ground effects start this far up, so that the ground does not put them out at once.
constexpr double tubeHeight = 0.3;

/// A shell's ascent, measured from its tube. An effect without a lift simply starts at `burst`.
struct Ascent {
    Forces forces;
    Kinematics start;
    Kinematics burst;
};

/// The tube's angle is kept, and the charge is chosen so that the shell breaks at its height.
Ascent ascentOf(const Launch& launch);

/// The direction in which a tube is tilted to aim it.
enum class Lean : std::uint8_t { Sideways, Forward };

/// The cue with the lean and the height that make it break at `target`, measured from its position,
/// or as near as a tube can lean. A ground effect points at it.
Shot aimedAt(Shot shot, const ResolvedPreset& preset, double wind, Vec3 target, Lean lean = Lean::Sideways);

} // namespace kamuro
