#pragma once

#include <QTimer>

namespace kamuro {

/// Delays the refresh of a view that reads every cue. With very many cues, an edit is then drawn first, and a
/// run of edits causes one refresh.
class RefreshTimer : public QTimer {
public:
    RefreshTimer() { setSingleShot(true); }

    /// Starts the timer if this many cues need a delay, and returns whether it did.
    bool defers(qsizetype cues)
    {
        constexpr int manyCues = 1000;
        if (cues > manyCues)
            start(std::chrono::milliseconds(60));
        return cues > manyCues;
    }
};

} // namespace kamuro
