#pragma once

#include "core/model/show.h"

namespace kamuro {

/// The cues swapped from side to side, with their angles.
QList<Cue> flipped(const Show& show, QList<Cue> cues);

} // namespace kamuro
