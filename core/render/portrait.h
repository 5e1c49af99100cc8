#pragma once

#include "core/render/renderer.h"

namespace kamuro {

/// The moment, in seconds from its cue's time, at which a preset is most like itself.
double portraitTime(const Preset& preset);
/// The preset at that moment, as a small picture for a list.
QImage portraitOf(const PresetRef& preset, QSize size, Renderer& renderer);

} // namespace kamuro
