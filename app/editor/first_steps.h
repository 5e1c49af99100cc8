#pragma once

#include "app/actions/action_registry.h"
#include "app/editor/docks.h"
#include "widgets/controls/hint.h"

namespace kamuro {

class Studio;

/// Offers four ways to begin, over the sky. Each leads to its workspace, with a hint of what to do next.
class FirstSteps : public QFrame {
    Q_OBJECT

public:
    FirstSteps(EditorState& state, ActionRegistry& actions, Docks& docks, Studio& studio, Canvas& canvas);

private:
    /// Opens an empty show with a new preset. False if the user keeps the open show.
    bool beginPreset();
    void beginWithSong();
    void playExample();

    EditorState& m_state;
    ActionRegistry& m_actions;
    Hint* m_hint;
};

} // namespace kamuro
