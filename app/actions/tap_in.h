#pragma once

#include "app/state/editor_state.h"

#include <QMenu>

namespace kamuro {

/// The keys 1 to 9, and the menu that lists their presets. A key adds a cue of its preset at the playhead.
class TapIn : public QMenu {
    Q_OBJECT

public:
    TapIn(EditorState& state, QWidget* window);

private:
    void fire(int key);

    EditorState& m_state;

    int m_fired = 0;
};

} // namespace kamuro
