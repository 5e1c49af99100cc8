#pragma once

#include "core/render/light/frame_plan.h"
#include "core/schedule/flight_cache.h"

namespace kamuro {

/// Stars and their tails, merged into one light that falls on the smoke and the scenery.
struct LightSource {
    Vec3 place;
    double spread = 0; ///< The mean square of the stars' distances from `place`.
    Light flux;
};

/// A fire star of a figure, for the glow around it.
struct GlowSource {
    Vec3 place;
    Vec3 behind;       ///< A point in its tail.
    double weight = 1; ///< A factor on the width.
    Light flux;
};

/// The light sources of one frame.
struct Lights {
    std::vector<LightSource> sources;
    std::vector<GlowSource> glows;
};

/// Adds the lights of a group of shot parts. A star always belongs to the same source, so sources move
/// smoothly. With an open shutter, the light is integrated over the exposure.
void addLightSources(const FramePlan& plan, const FlownGroup& group, WorkerPool& workers, Lights& lights);

} // namespace kamuro
