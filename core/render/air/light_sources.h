#pragma once

#include "core/render/light/frame_plan.h"
#include "core/schedule/flight_cache.h"

namespace kamuro {

/// Stars and their tails, merged into one light that falls on the smoke and the scenery.
struct LightSource {
    Vec3 place;
    double spread = 0; ///< The mean square of the stars' distances from there.
    Light flux;
};

/// A fire star of a figure, for the glow around it.
struct GlowSource {
    Vec3 place;
    Vec3 behind;       ///< In its tail.
    double weight = 1; ///< A factor on the width.
    Light flux;
};

struct Lights {
    std::vector<LightSource> sources;
    std::vector<GlowSource> glows;
};

/// Adds those of some shot parts of a frame. A star always belongs to the same one, so none jumps. With a
/// shutter they have the light of all its time.
void addLightSources(const FramePlan& plan, const FlownGroup& group, WorkerPool& workers, Lights& lights);

} // namespace kamuro
