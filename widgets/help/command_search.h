#pragma once

#include "widgets/help/menu_commands.h"

#include <QDialog>

class QLineEdit;

class QTreeWidget;

namespace kamuro {

/// Finds a command of the menus by any of its words.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    CommandSearch(QWidget* parent, const QList<MenuCommand>& commands);

    /// Null for none.
    QAction* chosen() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void acceptChosen();

    QList<MenuCommand> m_commands;
    QList<MenuCommand> m_found;
    QLineEdit* m_words;
    QTreeWidget* m_list;
};

} // namespace kamuro
