#pragma once

#include "core/render/develop/compose_kernel.h"
#include "core/render/light/frame_plan.h"

namespace kamuro {

/// The texture that tears the smoke of a frame. It drifts with the smoke, and an open shutter smears it.
Wisps wispsOf(const FramePlan& plan);

} // namespace kamuro
