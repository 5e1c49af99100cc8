#pragma once

#include <QMainWindow>

namespace kamuro {

/// Adds the Help menu, whose search and sheet of keys cover all the window's menus.
void addHelpMenu(QMainWindow& window);

} // namespace kamuro
