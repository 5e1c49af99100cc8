#pragma once

namespace kamuro {

/// These matter only on X11. Elsewhere there is always a compositor, and no timer to reset.

bool hasCompositor();
/// The X server blanks the screen on its own timer, even if the desktop's screensaver is inhibited.
void resetBlankingTimer();

} // namespace kamuro
