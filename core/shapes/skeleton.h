#pragma once

#include "core/model/outline.h"
#include <QPoint>

namespace kamuro {

/// The lines along the middle of a patch of pixels, with y turned up. None is closed.
Outline skeletonOf(const std::vector<QPoint>& pixels);

} // namespace kamuro
