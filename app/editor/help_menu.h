#pragma once

#include "app/editor/docks.h"
#include "app/state/editor_state.h"
#include <QMainWindow>

namespace kamuro {

/// Adds the Help menu, whose search and list of shortcuts cover the whole window. Returns the
/// action of the search.
QAction* addHelpMenu(QMainWindow& window, Docks& docks, EditorState& state);

} // namespace kamuro
