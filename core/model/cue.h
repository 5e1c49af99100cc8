#pragma once

#include "core/model/preset.h"

namespace kamuro {

/// One firing of a preset, or one use of a pattern, which is called a block. cueFields() explains each field.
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

    Auto<Rgb> color; ///< While it is automatic, only CueResolver knows it.
    Palette swaps;
    bool composed = false;

    // A block has these in place of a preset and a position.
    PatternId pattern;
    bool mirrored = false;
    int shift = 0;
    double stretch = 1;

    /// That of its preset, as settled() works out. Not saved.
    FiredAs lift;

    bool isBlock() const { return static_cast<bool>(pattern); }
    bool hasOwnColors() const { return !color.automatic || !swaps.isEmpty(); }
    bool operator==(const Cue&) const = default;
};

constexpr Range cueAngles{-180, 180};
constexpr Range cuePitches{-90, 90};
constexpr Range blockStretches{0.01, 100};

const Fields<Cue>& cueFields();
/// Those of a cue in a pattern, whose time is in beats.
const Fields<Cue>& patternCueFields();

/// The direction of a tube with this angle and this pitch, in degrees.
Vec3 tubeDirection(double angle, double pitch);
/// The cue with all that it does not override taken from its preset.
Cue settled(Cue cue, const Preset& preset);
/// When the cue is lit, in seconds. It may be before 0.
double ignitionOf(const Cue& cue, const Preset& preset);

} // namespace kamuro
