#pragma once

namespace kamuro {

/// What only X11 leaves to each program. Elsewhere there is always a compositor, and nothing to reset.

bool hasCompositor();
/// The server blanks the screen by a timer of its own, whatever the desktop has agreed to.
void resetBlankingTimer();

} // namespace kamuro
