#pragma once

#include "core/model/preset/forms.h"
#include "core/shapes/inks.h"

namespace kamuro {

enum class TraceStyle : std::uint8_t { Edges, CentreLine, Fill, Stipple };

/// What stands out from a picture's background, centred and of size 1. Without a style, flat colours become
/// the edges of their areas, the middles of thin lines, and dots; it is filled where its colours touch, and
/// anything else becomes a stipple. Black on a background gets no colour, as it could not shine. The outline
/// is empty if nothing stands out.
form::Picture traceImage(const QImage& image, Paper paper, std::optional<TraceStyle> style = {});
/// Those of all that is opaque, in pixels with y turned up.
Outline centreLinesIn(const QImage& image);

TraceStyle styleOf(const form::Picture& picture);
/// The picture painted on nothing, to trace it in another style once its file is gone.
QImage imageOf(const form::Picture& picture);

} // namespace kamuro
