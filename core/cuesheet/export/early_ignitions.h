#pragma once

#include "core/schedule/schedule.h"

namespace kamuro {

/// Names the cues that must be lit before the show starts. Empty if there are none.
QString earlyIgnitionsText(const Schedule& schedule);

} // namespace kamuro
