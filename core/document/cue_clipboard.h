#pragma once

#include "core/document/selection.h"

namespace kamuro {

/// The cues that were copied or cut. They can be pasted into any show, and bring along what they need.
class CueClipboard : public QObject {
    Q_OBJECT

public:
    explicit CueClipboard(Selection& selection) : m_selection(selection) {}

    bool canPaste() const { return !m_copied.isEmpty(); }
    void copyCues();
    void cutCues();
    /// The first of the copied cues lands at `time`.
    void pasteCues(double time);

signals:
    void changed();

private:
    Selection& m_selection;
    QList<Cue> m_copied;
    Show m_copiedFrom;
    bool m_wasCut = false;
};

} // namespace kamuro
