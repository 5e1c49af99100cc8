#pragma once

#include "app/state/editor_state.h"

#include <QAction>

namespace kamuro {

/// The menu of the sets of cues, and the command that makes an alternative of a section.
class SetActions : public QObject {
    Q_OBJECT

public:
    SetActions(EditorState& state, QWidget* window);

    QAction* menu;
    QAction* alternative; ///< For the section of the selected marker.

private:
    void fillMenu();
    void addSetMenu(const NamedSet& set);
    void putSelectionIn(const QString& set);

    EditorState& m_state;
    QWidget* m_window;
};

} // namespace kamuro
