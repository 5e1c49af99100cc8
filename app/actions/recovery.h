#pragma once

#include "app/actions/show_files.h"
#include "app/state/editor_state.h"
#include "core/document/autosave.h"

namespace kamuro {

/// Offers to recover the unsaved work of earlier runs, and autosaves this run's.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(EditorState& state, ShowFiles& files, QWidget* window);

    /// Asks about each recovery file in turn, until one is recovered. Returns whether one was.
    bool offer();
    QAction* action() const { return m_action; }
    /// For when the window closes with the user's consent.
    void discard() { m_autosave.discard(); }

private:
    EditorState& m_state;
    ShowFiles& m_files;
    QWidget* m_window;
    Autosave m_autosave;
    QAction* m_action;
};

} // namespace kamuro
