#pragma once

#include "core/edit/workbench.h"
#include "widgets/presenter/presenter.h"
#include "widgets/sound/soundtrack.h"

#include <QAction>

namespace kamuro {

/// Presents the open show, and takes back what was fired live.
class Presenting : public QObject {
    Q_OBJECT

public:
    /// `keyed` gives the presets of the number keys.
    Presenting(Workbench& bench, const Soundtrack& soundtrack, const Playback& playback,
               std::function<QList<PresetRef>()> keyed, QWidget* window);

    QAction* setUp;
    QAction* atOnce;

signals:
    void running(bool running);
    void said(const QString& news);

private:
    void present(const Programme& programme);
    void finish(Presenter& presenter);

    Workbench& m_bench;
    const Soundtrack& m_soundtrack;
    std::function<QList<PresetRef>()> m_keyed;
    QWidget* m_window;
    Programme m_programme = Programme::remembered();
};

} // namespace kamuro
