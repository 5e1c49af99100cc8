#pragma once

#include "core/model/cue.h"
#include "core/sim/ballistics.h"

namespace kamuro {

/// All that decides how one shot of a preset flies. Where and when it is fired are not part of it.
struct Launch {
    double angle = 0; ///< Degrees from the vertical, negative to the left.
    double height = 0;
    double liftTime = 0;
    double wind = 0;
    int seed = 0;

    auto operator<=>(const Launch&) const = default;
};

Launch launchOf(const Cue& cue, const Preset& preset, double wind);

/// A shell's way up, measured from its tube.
struct Ascent {
    Forces forces;
    Motion start;
    Motion burst;
};

/// The tube's angle is kept, and the charge is chosen so that the shell breaks at its height.
Ascent ascentOf(const Launch& launch);

/// The cue with the angle and height that make it break at `target`, measured from its position,
/// or as near as a tube can lean.
Cue aimedAt(Cue cue, const Preset& preset, double wind, Vec3 target);

} // namespace kamuro
