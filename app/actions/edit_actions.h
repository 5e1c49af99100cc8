#pragma once

#include "app/state/editor_state.h"

#include <QAction>
#include <QCoreApplication>

namespace kamuro {

/// The actions that change the show, each enabled only while it has something to act on.
struct EditActions {
    Q_DECLARE_TR_FUNCTIONS(kamuro::EditActions)

public:
    EditActions(EditorState& state, QWidget* parent);

    QAction* undo;
    QAction* redo;
    QAction* cut;
    QAction* copy;
    QAction* paste;
    QAction* duplicate;
    QAction* remove;
    QAction* selectAll;
    QAction* addCue;
    QAction* countdown;
    QAction* morphingCountdown;
    QAction* newSeed;

private:
    void refresh(EditorState& state) const;
};

} // namespace kamuro
