#pragma once

#include "app/state/editor_state.h"

#include <QAction>

namespace kamuro {

/// The commands that add titles, and give the selected one a logo.
class TitleActions : public QObject {
    Q_OBJECT

public:
    TitleActions(EditorState& state, QWidget* window);

    QList<QAction*> adding;
    QAction* chooseLogo;
    QAction* removeLogo;

private:
    void add(TitleLayout layout);
    /// Returns false if no picture was read.
    bool askLogo(Title& title);

    EditorState& m_state;
    QWidget* m_window;
};

} // namespace kamuro
