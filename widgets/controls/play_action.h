#pragma once

#include "core/playback/playback.h"
#include <QAction>

namespace kamuro {

/// An action that plays or pauses, and shows which it would do.
QAction* makePlayAction(Playback& playback, const char* name);

} // namespace kamuro
