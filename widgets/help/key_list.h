#pragma once

#include "widgets/help/menu_commands.h"

#include <QDialog>

namespace kamuro {

/// Lists all keyboard shortcuts: those of the menus, and those that the timeline, the presenter and the
/// pictures handle themselves.
class KeyList : public QDialog {
    Q_OBJECT

public:
    KeyList(QWidget* parent, const QList<MenuCommand>& commands);
};

} // namespace kamuro
