#pragma once

#include "core/base/progress.h"
#include "core/model/show/show.h"

namespace kamuro {

/// Trails are taken to be dark after this many half-lives: the brightest light is then too faint to show.
constexpr double trailHalfLives = 22;

/// How much a preset holds and how long it lasts, known without flying it. Times are seconds from
/// the cue's time.
struct Extent {
    Tubes tubes;
    double stars = 0;           ///< With cakes and children multiplied out.
    double starsAlive = 0;      ///< An upper bound on the stars burning at one time.
    double pathPoints = 0;      ///< An upper bound on the path points that one frame needs.
    double shotPathPoints = 0;  ///< The path points of the most costly tube.
    double burn = 0;            ///< Until the last star is out.
    double seconds = 0;         ///< Until the last spark is out.
    double shotSeconds = 0;     ///< The same for the burst of one tube, from its own time.
    double mineSeconds = 0;     ///< The same for stars that leave the tube with a shell, from the launch.
    double shotTrailMetres = 0; ///< Roughly the length of all the spark trails that one tube shows at once.
};

Extent extentOf(const ResolvedPreset& preset);

/// The preset ready to be fired, with its shapes traced; or what is wrong with it, such as a field outside
/// its limits, a broken formula or too many stars.
Result<PresetRef> checkedPreset(Preset preset, const Progress& progress = {});

} // namespace kamuro
