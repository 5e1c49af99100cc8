#pragma once

#include "core/render/light/frame_plan.h"
#include "core/render/light/render_quality.h"

namespace kamuro {

/// Sets the shares of the sparks and the smoke that a frame draws in this quality. Only what is in view
/// counts. They change smoothly with the time, so nothing pops.
void chooseLevelOfDetail(FramePlan& plan, const RenderQuality& quality, bool isSketch);

} // namespace kamuro
