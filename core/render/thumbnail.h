#pragma once

#include "core/render/renderer.h"

namespace kamuro {

/// The moment, in seconds from its cue's time, at which a preset is most recognisable.
double thumbnailTime(const ResolvedPreset& preset);
/// The preset framed for a small picture, to be drawn at twice `size` and reduced.
RenderSetup thumbnailSetup(const ResolvedPreset& preset, QSize size);
QImage drawThumbnail(const RenderSetup& setup, double time, Renderer& renderer,
                     const Progress& progress = {});

} // namespace kamuro
