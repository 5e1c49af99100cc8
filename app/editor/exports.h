#pragma once

#include "widgets/dialogs/export_wishes.h"
#include "widgets/job_banner.h"
#include "widgets/playback.h"
#include "widgets/sound/soundtrack.h"

#include <QElapsedTimer>

namespace kamuro {

/// The export dialog, and the export that then runs behind the editor.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Workbench& bench, const Soundtrack& soundtrack, const Playback& playback, QWidget* window);

    QAction* action() const { return m_action; }
    JobBanner* banner() const { return m_banner; }
    /// Whether no export runs, or the user has let it be stopped.
    bool mayStop();

private:
    void askAndStart();
    void start(const ExportPlan& plan);
    void showProgress(double done);

    Workbench& m_bench;
    const Soundtrack& m_soundtrack;
    const Playback& m_playback;
    QWidget* m_window;
    QAction* m_action;
    JobBanner* m_banner = nullptr;
    ExportWishes m_wishes;
    QString m_name;
    QElapsedTimer m_clock;
    BackgroundJob m_job;
};

} // namespace kamuro
