#pragma once

#include "app/state/editor_state.h"
#include "widgets/presenter/presenter.h"

#include "app/actions/show_files.h"
#include "core/document/recovery_writer.h"
#include "widgets/presenter/live_deck.h"
#include <QAction>

namespace kamuro {

/// Presents the open show, and offers to add the cues that were fired live to it.
class Presenting : public QObject {
    Q_OBJECT

public:
    Presenting(EditorState& state, ShowFiles& files, QWidget* window);

    QAction* setUp;
    QAction* atOnce;

signals:
    void running(bool running);

private:
    /// The presented show as it was when another took its place in the editor.
    struct ClosedShow {
        RecoveryFile::Content content;
        bool modified = false;
    };

    /// Asks first if a part of the show would be missing, or if `more` has other warnings.
    void present(const PresenterOptions& options, const QStringList& more = {});
    /// Makes the presented show the open one again. Gives false if the user would rather keep the other.
    bool reopenPresented();
    LiveDeck* makeDeck(LiveDeck::Click click);
    void finish(Presenter& presenter);
    /// The presented show with what has been fired live.
    RecoveryFile::Content performed() const;

    EditorState& m_state;
    ShowFiles& m_files;

    QWidget* m_window;
    std::optional<ClosedShow> m_closed;
    ShowRef m_performed; ///< As the presenter has it, which may have left out or changed parts.
    QList<Cue> m_fired;
    RecoveryWriter m_recoveryWriter;
    PresenterOptions m_options = PresenterOptions::remembered();
};

} // namespace kamuro
