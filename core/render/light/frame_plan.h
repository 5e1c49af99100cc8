#pragma once

#include "core/render/light/spark_detail.h"
#include "core/schedule/schedule.h"

namespace kamuro {

/// What is alive in one frame, and how it is seen. Times are seconds of the show.
struct FramePlan {
    View view;
    std::vector<ViewSpan> spans; ///< They cover the time from `since` on.
    LevelOfDetail lod;
    Vec3 breeze;            ///< It moves the smoke.
    double smoke = 1;       ///< A factor on the smoke's thickness.
    double smokeStride = 1; ///< Only every n-th smoke thread, and every n-th bead of it, is drawn.
    Vec3 middle;            ///< The centre of the show's framing.

    double since = 0; ///< The light from here on is drawn.
    double time = 0;
    double kept = 0; ///< The fraction of the last frame's trails that is still there.
    std::vector<ShotPart> shotParts;
    std::vector<ShotPart> smoking; ///< The shot parts whose smoke may be in the air.
};

} // namespace kamuro
