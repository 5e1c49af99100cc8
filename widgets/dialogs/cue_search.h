#pragma once

#include "core/cues/selecting.h"

#include <QWidget>

namespace kamuro {

/// Asks which cues to select, and counts them meanwhile. Nothing for Cancel.
std::optional<CueQuery> askCueQuery(QWidget* parent, const Schedule& schedule);

} // namespace kamuro
