#pragma once

#include "app/editor/docks.h"
#include "app/state/editor_state.h"
#include "widgets/help/command_search.h"

namespace kamuro {

/// All that Ctrl+K finds: the commands of the menus, the settings, shapes and styles of the panels, and the
/// presets.
QList<SearchEntry> searchEntriesOf(QMainWindow& window, Docks& docks, EditorState& state);

} // namespace kamuro
