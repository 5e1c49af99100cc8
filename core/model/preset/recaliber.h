#pragma once

#include "core/model/preset/preset.h"

namespace kamuro {

/// Gives the preset another calibre. Sizes and times that were set by hand grow or shrink as the
/// automatic ones do, so the design keeps its proportions.
void recaliber(Preset& preset, double caliber);

} // namespace kamuro
