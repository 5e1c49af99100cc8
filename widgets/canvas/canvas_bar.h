#pragma once

#include "widgets/canvas/canvas_controller.h"

namespace kamuro {

/// Lays the buttons for the view over the right edge of the sky. `showTools` are offered while the show is in
/// view. Returns the actions for the View menu.
QList<QAction*> addViewTools(CanvasController& controller, Canvas& canvas, const QList<QWidget*>& showTools);

} // namespace kamuro
