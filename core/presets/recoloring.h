#pragma once

#include "core/schedule/preset_colors.h"

namespace kamuro {

/// The name of a built-in preset, with the colours that it has been given since it was `before`. A name that
/// someone has set stays as it is.
QString followingName(const Preset& before, const Preset& edited);

} // namespace kamuro
