#pragma once

#include "core/model/outline.h"

#include <QImage>

namespace kamuro {

/// The edges of what stands out from a picture's background, colour by colour, centred and of
/// size 1. The background is what is transparent, or else the colour along the border. Black and
/// near-black parts get no colour, as they could not shine. Empty if nothing stands out.
Outline traceImage(const QImage& image);

} // namespace kamuro
