#pragma once

#include "app/editor/dock_contents.h"
#include "app/editor/preferences.h"

namespace kamuro {

// The menus of the main window, in their order. Help is in help_menu.h.

void addFileMenu(QMainWindow& window, ActionRegistry& actions);
/// Edit, Preset, Arrange and Music.
void addEditingMenus(QMainWindow& window, ActionRegistry& actions, const DockContents& contents);
void addShowMenu(QMainWindow& window, ActionRegistry& actions, const DockContents& contents,
                 CanvasController& controller);
void addViewMenu(QMainWindow& window, const QList<QAction*>& canvasViews, const DockContents& contents,
                 Docks& docks, Preferences& preferences);

} // namespace kamuro
