#pragma once

#include "core/model/preset/forms.h"
#include "core/shapes/inks.h"

namespace kamuro {

enum class TraceStyle : std::uint8_t { Edges, CentreLine, Fill, Stipple };

/// Traces a picture's foreground, centred and of size 1. Without a style, flat art becomes edges, centre
/// lines and dots, and is filled if its colours touch; any other picture becomes a stipple. Black on a
/// background gets no colour, as it would be invisible. The outline is empty if there is no foreground.
form::Picture traceImage(const QImage& image, Paper paper, std::optional<TraceStyle> style = {});
/// The centre lines of the opaque parts, in pixels with y up.
Outline centreLinesIn(const QImage& image);

TraceStyle styleOf(const form::Picture& picture);
/// The picture on a transparent background, to trace it in another style once its file is gone.
QImage imageOf(const form::Picture& picture);

} // namespace kamuro
