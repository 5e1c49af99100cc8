#pragma once

#include "widgets/canvas/canvas_controller.h"

namespace kamuro {

/// Lays the buttons for the view over the right edge of the sky. `showTools` are offered while the show is in
/// view. Returns the actions for the View menu.
QList<QAction*> addViewTools(CanvasController& controller, Canvas& canvas, const QList<QWidget*>& showTools);

/// The play button and the scrubber of the Preset view. They are hidden in the Show view.
QWidget* makeLoopBar(PresetEditor& presetEditor, CanvasController& controller);

} // namespace kamuro
