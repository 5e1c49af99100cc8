#pragma once

#include "core/model/preset.h"

namespace kamuro {

/// One firing of a preset; cueFields() explains each field.
struct Cue {
    CueId id = CueId::fresh();
    PresetId preset;
    PositionId position; ///< None stands at the origin.
    double time = 0;
    double angle = 0;
    double pitch = 0;
    int seed = 0;
    // While these are automatic, only settled() gives their values.
    Auto<double> height;
    Auto<double> liftTime;
    Auto<double> delay;
    bool keepsIgnition = false;
    bool angleGuessed = false;
    QString address;
    QString text;
    MarkerId marker; ///< It moves with this one, as the cues of a step do.

    /// That of its preset, as settled() works out. Not saved.
    FiredAs lift;

    bool operator==(const Cue&) const = default;
};

constexpr Range cueAngles{-180, 180};
constexpr Range cuePitches{-90, 90};

const Fields<Cue>& cueFields();

/// The direction of a tube with this angle and this pitch, in degrees.
Vec3 tubeDirection(double angle, double pitch);
/// The cue with all that it does not override taken from its preset.
Cue settled(Cue cue, const Preset& preset);
/// When the cue is lit, in seconds. It may be before 0.
double ignitionOf(const Cue& cue, const Preset& preset);

} // namespace kamuro
