#pragma once

#include "core/model/show.h"

/// What ships inside the program, read from the data files in resources/.
namespace kamuro {

const QList<PresetRef>& builtInPresets();
Show demoShow();

} // namespace kamuro
