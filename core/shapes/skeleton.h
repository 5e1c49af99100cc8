#pragma once

#include "core/model/outline.h"
#include <QPoint>

namespace kamuro {

/// The lines along the middle of a patch of pixels that is about `width` wide, with y turned up. None is
/// closed.
Outline skeletonOf(const std::vector<QPoint>& pixels, double width);

} // namespace kamuro
