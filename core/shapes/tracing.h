#pragma once

#include "core/model/forms.h"
#include "core/shapes/inks.h"

namespace kamuro {

/// What stands out from a picture's background, centred and of size 1. Flat colours become the edges of their
/// areas, the middles of thin lines, and dots; it is filled where its colours touch. Anything else becomes a
/// stipple. Black on a background gets no colour, as it could not shine. The outline is empty if nothing
/// stands out.
form::Picture traceImage(const QImage& image, Paper paper);

} // namespace kamuro
