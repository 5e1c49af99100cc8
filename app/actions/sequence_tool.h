#pragma once

#include "app/state/editor_state.h"
#include "core/cues/sequence.h"

#include <QCoreApplication>

namespace kamuro {

/// Asks how the selected cues are to be laid out, while the canvas plays the result in a loop. It remembers
/// its settings.
class SequenceTool {
    Q_DECLARE_TR_FUNCTIONS(kamuro::SequenceTool)

public:
    SequenceTool(EditorState& state, QWidget* window) : m_state(state), m_window(window) {}

    /// These open the dialog set for a chase across the site, or for a fan at the cues' own positions.
    void chase();
    void fan();

private:
    /// The selected cues, less the blocks.
    QList<Shot> shots() const;
    /// Keeps the settings in `sequence`, unless it is cancelled.
    void ask(Sequence& sequence);
    /// Plays the selection in a loop.
    void replay();

    EditorState& m_state;
    QWidget* m_window;
    Sequence m_chase;
    Sequence m_fan{
        .places = Sequence::Places::Own, .order = Sequence::Order::Kept, .angles = Sequence::Angles::Fan};
};

} // namespace kamuro
