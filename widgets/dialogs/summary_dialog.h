#pragma once

#include "core/schedule/schedule.h"

class QWidget;

namespace kamuro {

/// Shows what the show fires, by calibre and kind, until it is closed.
void showSummary(QWidget* parent, const Schedule& schedule);

} // namespace kamuro
