#pragma once

#include "app/editor/main_window.h"

namespace kamuro {

/// One running editor: its state, and the window onto it.
class Editor {
public:
    /// The libraries and the recovery files of unsaved shows are kept in `ownFolder`.
    explicit Editor(const QString& ownFolder) : m_state(ownFolder), m_window(m_state) {}

    /// Shows the window with recovered work or a file; without those, with the show used last or else the
    /// playing demo. With both, the file gets a second editor.
    void start(const QString& path = {});

    EditorState& state() { return m_state; }
    MainWindow& window() { return m_window; }

private:
    void openOrPlayDemo(const QString& path);

    EditorState m_state;
    MainWindow m_window;
    std::unique_ptr<Editor> m_second;
};

} // namespace kamuro
