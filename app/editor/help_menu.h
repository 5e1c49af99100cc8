#pragma once

#include <QMainWindow>

namespace kamuro {

/// Adds the Help menu, whose command search and list of shortcuts cover all the window's menus.
void addHelpMenu(QMainWindow& window);

} // namespace kamuro
