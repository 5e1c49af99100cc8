#pragma once

#include "core/base/progress.h"
#include "core/model/show/show.h"
#include "core/schedule/schedule.h"
#include <map>

namespace kamuro {

/// Finds the box around the stars of a cue while they are bright. It flies a sample of each kind of shot
/// once.
class ShotBounds {
public:
    Box of(const ScheduledCue& scheduled);
    /// Drops the cached samples of all other presets.
    void keepOnly(const QList<PresetRef>& presets);

private:
    std::map<std::pair<PresetRef, Launch>, Box> m_aroundBreak;
};

/// The box around the tubes and the bright stars of everything that the show fires.
Box boundsOf(const Show& show, ShotBounds& shots, const Progress& progress = {});
/// The smallest enlargement of the framing that also holds the box, with the same ground and centre line.
Framing grownAround(const Framing& framing, const Box& box);
/// The framing that holds the ground, the structures and all that the show fires. The result is invalid after
/// a cancel.
Framing fittedFraming(const Show& show, const Progress& progress = {});
/// A show of one shot of the preset with its effect at time 0, framed on its stars, in a plain sky without
/// smoke.
Show soloShow(const PresetRef& preset, int seed = 1, const ShowSettings& settings = {});

} // namespace kamuro
