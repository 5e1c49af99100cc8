#pragma once

#include "app/state/editor_state.h"
#include "core/cues/selecting.h"
#include "core/cues/time_edits.h"

#include <QMenu>

namespace kamuro {

/// The commands that change much of a show at once: its time and its colours. With them are the search for
/// cues, and the summary.
class RevisionActions : public QObject {
    Q_OBJECT

public:
    RevisionActions(EditorState& state, QWidget* window);

    QAction* insertTime;
    QAction* removeTime;
    QAction* summary;
    QAction* select;
    /// It opens a menu.
    QAction* replaceColor;

private:
    void askTime(bool inserts);
    void askAndSelect();
    void fillColors(QMenu& menu);
    void replace(Rgb from, Rgb to);

    EditorState& m_state;
    QWidget* m_window;
    TimeSpan m_span;
    bool m_hasAsked = false; ///< Until the dialog has been shown, the unit follows the music.
};

} // namespace kamuro
