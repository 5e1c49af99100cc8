#pragma once

#include <QAction>

class QMenuBar;

namespace kamuro {

/// One entry of the menus, without mnemonic markers.
struct MenuCommand {
    QAction* action = nullptr;
    QString menu;
    QString submenu;
    QString text;

    /// The text after its submenu, if it is in one.
    QString title() const { return submenu.isEmpty() ? text : submenu + " ▸ " + text; }
    QString keys() const { return action->shortcut().toString(QKeySequence::NativeText); }
};

/// In the order of the menus.
QList<MenuCommand> commandsOf(const QMenuBar& bar);

} // namespace kamuro
