#pragma once

#include <QTimer>

namespace kamuro {

/// For a view that reads every cue that it shows. With very many, it lets an edit be drawn first, and waits
/// out a run of edits.
class RefreshTimer : public QTimer {
public:
    RefreshTimer() { setSingleShot(true); }

    /// Starts the wait if so many cues need one, and tells whether they do.
    bool defers(qsizetype cues)
    {
        constexpr int manyCues = 1000;
        if (cues > manyCues)
            start(std::chrono::milliseconds(60));
        return cues > manyCues;
    }
};

} // namespace kamuro
