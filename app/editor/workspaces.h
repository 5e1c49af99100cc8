#pragma once

#include "app/editor/docks.h"
#include "app/state/editor_state.h"
#include "widgets/canvas/canvas_controller.h"

namespace kamuro {

/// Makes the actions that choose a workspace, and keeps the workspace in step with the canvas: Design shows
/// the current preset alone, and the others show the show.
QList<QAction*> connectWorkspaces(Docks& docks, EditorState& state, CanvasController& controller);

} // namespace kamuro
