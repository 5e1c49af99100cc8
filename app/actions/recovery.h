#pragma once

#include "app/actions/show_files.h"
#include "core/base/notifier.h"
#include "core/document/autosave.h"

namespace kamuro {

/// Offers to recover the unsaved work of earlier runs, and autosaves this run's.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// The recovery files are kept in `folder`.
    Recovery(Document& document, Notifier& notifier, const QString& folder, ShowFiles& files,
             QWidget* window);

    /// Asks about each recovery file in turn, until one is recovered. Returns whether one was.
    bool offer();
    QAction* action() const { return m_action; }
    /// For when the window closes with the user's consent.
    void discard() { m_autosave.discard(); }

private:
    Notifier& m_notifier;
    ShowFiles& m_files;
    QWidget* m_window;
    Autosave m_autosave;
    QAction* m_action;
};

} // namespace kamuro
