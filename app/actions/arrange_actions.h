#pragma once

#include "app/actions/sequence_tool.h"
#include "core/cues/arranging.h"

#include <QAction>

namespace kamuro {

/// The tools that rearrange the selected cues. Those with settings ask for them, and remember them.
class ArrangeActions : public QObject {
    Q_OBJECT

public:
    ArrangeActions(EditorState& state, QWidget* window);

    const QList<QAction*>& all() const { return m_all; }

private:
    void repeat();

    EditorState& m_state;
    QWidget* m_window;
    QList<QAction*> m_all;
    SequenceTool m_sequence;
    struct Repeats {
        Repeat every = Repeat::EachBar;
        int times = 3;
    } m_repeats;
};

} // namespace kamuro
