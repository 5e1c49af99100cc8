#pragma once

#include <QMainWindow>

namespace kamuro {

/// Adds the Help menu, whose command search and list of shortcuts cover all the window's menus. Returns the
/// action of the search.
QAction* addHelpMenu(QMainWindow& window);

} // namespace kamuro
