#pragma once

#include "core/sim/shell.h"

namespace kamuro {

/// The velocity at which smoke and sparks drift. Real air is never quite still.
Vec3 airOf(const ShowSettings& settings);

/// A lump of smoke as it is left, in metres from its tube and seconds from the shot's effect.
struct Puff {
    /// None lasts longer.
    static constexpr double seconds = 16;

    Vec3 place;
    Vec3 stretch; ///< Half its length, where it is drawn out.
    Vec3 thrust;  ///< How far its charge pushes it, in its first moments.
    Vec3 eddy;    ///< The velocity at which the air around it strays from the wind.
    double birth = 0;
    double forming = 0; ///< The seconds in which it comes into view.
    double radius = 0;
    double thickness = 0;
    double life = seconds;

    /// What it has become at a time; its thickness is 0 before its birth and after its end.
    Puff at(double time, Vec3 air) const;
};

struct Smoke {
    /// At the muzzle and the break.
    std::vector<Puff> lobes;
    /// Wide and thin, where each layer has burnt.
    std::vector<Puff> hazes;
    /// A sample of the stars, whose threads of smoke outlast those of the others.
    std::vector<Cluster> lasting;
};

/// The smoke of one part of one shot, apart from the fresh threads behind its stars.
Smoke smokeOf(const Preset& preset, const Launch& launch, Part part, const Progress& progress = {});

} // namespace kamuro
