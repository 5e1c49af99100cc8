#pragma once

#include "core/document/workbench.h"
#include "core/playback/soundtrack.h"
#include "widgets/presenter/presenter.h"

#include "app/actions/show_files.h"
#include "core/document/draft_keeper.h"
#include <QAction>

namespace kamuro {

/// Presents the open show, and takes back what was fired live.
class Presenting : public QObject {
    Q_OBJECT

public:
    /// `keyed` gives the presets of the number keys.
    Presenting(Workbench& bench, ShowFiles& files, const Soundtrack& soundtrack, const Playback& playback,
               std::function<QList<PresetRef>()> keyed, const std::function<QList<PresetRef>()>& favourites,
               const QString& draftFolder, QWidget* window);

    QAction* setUp;
    QAction* atOnce;

signals:
    void running(bool running);
    void said(const QString& news);

private:
    /// The presented show as it was when another took its place in the editor.
    struct ClosedShow {
        Draft::Content content;
        bool modified = false;
    };

    /// It asks first if a part of the show would be lost, or there is `more` to warn of.
    void present(const PresenterOptions& options, const QStringList& more = {});
    /// Makes the presented show the open one again. Gives false if the user would rather keep the other.
    bool reopenPresented();
    void finish(Presenter& presenter);
    /// The presented show with what has been fired live.
    Draft::Content performed() const;

    Workbench& m_bench;
    ShowFiles& m_files;
    const Soundtrack& m_soundtrack;
    std::function<QList<PresetRef>()> m_keyed;
    QWidget* m_window;
    std::optional<ClosedShow> m_closed;
    ShowRef m_performed; ///< As the presenter has it, which may have left out or changed parts.
    QList<Cue> m_fired;
    DraftKeeper m_draft;
    PresenterOptions m_options = PresenterOptions::remembered();
};

} // namespace kamuro
