#pragma once

#include "app/actions/action_registry.h"

#include <QMainWindow>

namespace kamuro {

/// Adds the bar under the menus: files and undo, the workspaces, and the ways out to an audience.
void addTopBar(QMainWindow& window, const ActionRegistry& actions, const QList<QAction*>& workspaces,
               QAction* search);

} // namespace kamuro
