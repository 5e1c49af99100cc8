#pragma once

#include "core/cues/sequence.h"
#include "core/document/workbench.h"
#include "core/playback/playback.h"

#include <QCoreApplication>

namespace kamuro {

/// Asks how the selected cues are to be laid out, while the sky plays the result over and over. It remembers
/// its settings.
class SequenceTool {
    Q_DECLARE_TR_FUNCTIONS(kamuro::SequenceTool)

public:
    SequenceTool(Workbench& bench, Playback& playback, QWidget* window)
        : m_bench(bench), m_playback(playback), m_window(window)
    {
    }

    /// It opens set for a chase across the site, or for a fan where the cues stand.
    void chase();
    void fan();

private:
    /// The selected cues, less the blocks.
    QList<Shot> shots() const;
    /// Keeps the settings in `sequence`, unless it is cancelled.
    void ask(Sequence& sequence);
    /// Plays the selection in a loop.
    void replay();

    Workbench& m_bench;
    Playback& m_playback;
    QWidget* m_window;
    Sequence m_chase;
    Sequence m_fan{
        .places = Sequence::Places::Own, .order = Sequence::Order::Kept, .angles = Sequence::Angles::Fan};
};

} // namespace kamuro
