#pragma once

#include "core/model/preset/preset.h"

namespace kamuro {

/// Where the studio's grid lies in a burst. It has the orientation of the layer that is drawn on it.
struct Grid {
    double metres = 1; ///< The length of one grid unit.
    Vec3 origin;       ///< From the break.
};

/// The grid of a drawing or a formula. Any other layer gets the grid that a new drawing would use, which the
/// layers of a preset share.
Grid gridOf(const Layer& layer, const Preset& preset);
/// Gives a layer of the preset a drawing or a formula, with the diameter and the offset that it has on the
/// grid.
Result<> setFormOnGrid(Layer& layer, const Form& form, const Preset& preset);

} // namespace kamuro
