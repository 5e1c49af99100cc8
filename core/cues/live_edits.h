#pragma once

#include "core/model/show/show.h"
#include "core/schedule/framing.h"

/// What a performer adds to a show as it plays.
namespace kamuro {

/// The show with a cue of this preset, of the show or of a library, breaking at `target`.
Result<Show> withShotAt(const Show& show, const PresetRef& preset, Vec3 target, double time);

/// The same, with the target moved as far as it takes to keep the stars inside the framing.
Result<Show> withShotInFraming(const Show& show, const PresetRef& preset, Vec3 target, double time,
                               ShotBounds& bounds);
/// The framing of the show. Unless the user has set it, it is enlarged until each of the presets fits.
Framing framingFor(const Show& show, const QList<PresetRef>& presets);

/// Rays that follow the pointer. Its locations, sampled at equal intervals, become their attractor's track.
class RayStroke {
public:
    /// The stroke looks like `rays`, whose first layer must have spring motion.
    RayStroke(const Preset& rays, Vec3 start, double time);

    /// Records the pointer's location, and returns the show with the stroke so far. A finished stroke fades
    /// out.
    Result<Show> extend(const Show& show, Vec3 pointer, double time, bool finished);
    /// Whether the stroke has lasted as long as a star can burn.
    bool isFull(double time) const;

private:
    Preset m_preset;
    Shot m_cue;

    QList<Vec3> m_track;
};

} // namespace kamuro
