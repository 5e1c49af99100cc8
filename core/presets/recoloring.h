#pragma once

#include "core/schedule/preset_colors.h"

namespace kamuro {

/// The name of a built-in preset, with its colour words updated for the edits since `before`. A name that the
/// user has set is kept.
QString followingName(const Preset& before, const Preset& edited);

} // namespace kamuro
