#pragma once

#include "core/base/worker_pool.h"
#include "core/render/image/plane.h"

namespace kamuro {

/// The factors on the light that expose a picture well.
struct Metering {
    double finale = 1;     ///< Below 1 for a finale that fills the picture.
    double photograph = 1; ///< For a long exposure. It replaces `finale` gradually as the shutter lengthens.
};

/// From the picture's reduced light.
Metering meteringOf(const Planes& light, double shutter, WorkerPool& workers);

} // namespace kamuro
