#pragma once

#include "widgets/controls/job_banner.h"
#include "widgets/dialogs/export_options.h"

#include "app/state/editor_state.h"
#include "core/store/pending_files.h"
#include "widgets/fields/options_dialog.h"
#include <QElapsedTimer>

namespace kamuro {

/// The Export, Photograph and Collect dialogs, and the background jobs that they start.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(EditorState& state, QWidget* window);

    QAction* action() const { return m_action; }
    QAction* photographAction() const { return m_photograph; }
    QAction* proposalAction() const { return m_proposal; }
    QAction* collectAction() const { return m_collect; }
    JobBanner* banner() const { return m_banner; }
    /// The playhead of the Preset view while that is shown, and else null. What is in view is offered first.
    void setPresetInView(const Playback* loop) { m_presetLoop = loop; }
    void setSelectedPresets(const QList<PresetRef>& presets) { m_selected = presets; }
    /// True if no export is running, or the user agrees to stop it.
    bool mayStop();

private:
    ExportOptions::Subject subjectInView() const;
    /// The time of a still; none for a preset that is playing or not in view.
    std::optional<double> moment() const;
    void askAndStart();
    /// One for each selected preset, or else one.
    Result<QList<ExportPlan>> plans() const;
    QString summaryOf(const QList<ExportPlan>& plans) const;
    void askFolderAndStart(QList<ExportPlan> plans);
    void askAndPhotograph();
    void askAndPropose();
    /// Adds the rows that choose a view and a set, if the show has any.
    void addChoices(OptionsDialog& dialog);
    QStringList alternatives() const;
    void askPathAndStart(ExportPlan plan, ExportOptions::Subject subject);
    void startExport(ExportPlan plan);
    void askAndCollect();
    void start(const QString& path, const std::function<Result<PendingFilesRef>(const Progress&)>& work);
    void setBusy(bool busy);
    void showProgress(double done);

    EditorState& m_state;
    QWidget* m_window;
    QAction* m_action;
    QAction* m_photograph;
    QAction* m_collect;
    QAction* m_proposal;
    bool m_isOfEachAlternative = false;
    JobBanner* m_banner = nullptr;
    const Playback* m_presetLoop = nullptr;
    QList<PresetRef> m_selected;
    ExportOptions m_options;
    ExportOptions m_photographOptions{
        .format = Format::Still, .size = ExportOptions::Size::Uhd, .shutter = 3};
    QString m_name;
    QElapsedTimer m_clock;
    BackgroundJob m_job;
};

} // namespace kamuro
