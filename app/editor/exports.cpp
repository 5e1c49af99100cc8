#include "app/editor/exports.h"

#include "app/editor/show_files.h"
#include "core/export/exporting.h"
#include "core/model/time_text.h"
#include "core/store/collect.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/options_dialog.h"
#include "widgets/controls/prompts.h"

#include "core/base/destination.h"
#include "core/export/export_files.h"
#include "core/store/kamuro_file.h"
#include "widgets/dialogs/photograph_dialog.h"
#include <QDir>

namespace kamuro {

Exports::Exports(Workbench& bench, const Soundtrack& soundtrack, const PhotoWatch& photo,
                 const Playback& playback, QWidget* window)
    : m_bench(bench), m_soundtrack(soundtrack), m_photo(photo), m_playback(playback), m_window(window),
      m_action(
          makeAction(this, "exportShow", tr("&Export video or pictures…"), "film", {Qt::CTRL | Qt::Key_E})),
      m_photograph(makeAction(this, "photograph", tr("P&hotograph…"), "photograph",
                              {Qt::CTRL | Qt::SHIFT | Qt::Key_P})),
      m_collect(makeAction(this, "collectShow", tr("Co&llect with music and photo…")))
{
    QAction* cancel = doing(makeAction(this, "cancelExport", tr("Cancel")), [this] {
        m_job.cancel();
        setBusy(false);
        m_banner->showMessage({});
    });
    m_banner = new JobBanner(
        "exportState", cancel,
        doing(makeAction(this, "dismissExport", tr("Close")), [this] { m_banner->showMessage({}); }));
    connect(&bench.document(), &Document::replaced, this, [this] {
        if (!m_job.running())
            m_banner->showMessage({});
    });
    connect(m_action, &QAction::triggered, this, &Exports::askAndStart);
    connect(m_photograph, &QAction::triggered, this, &Exports::askAndPhotograph);
    connect(m_collect, &QAction::triggered, this, &Exports::askAndCollect);
    connect(&m_job, &BackgroundJob::progressed, this, &Exports::showProgress);
}

bool Exports::mayStop()
{
    return !m_job.running() || ask(m_window, tr("Stop exporting “%1”?").arg(m_name),
                                   tr("No file will be written."), {tr("&Stop")});
}

void Exports::askAndStart()
{
    const Range marked = m_bench.range().value_or(Range{0, toMilliseconds(m_bench.schedule().duration())});
    m_options.from = marked.min;
    m_options.to = marked.max;
    OptionsDialog dialog(m_window, tr("Export"),
                         tr("You can go on editing while it runs; it exports the show as it is now."),
                         exportFields(), m_options);
    dialog.setMusic(m_bench.show().music);
    const auto plan = [this]() -> Result<ExportPlan> {
        if (m_soundtrack.busy() && !m_soundtrack.missing().isEmpty() &&
            exportFormat(m_options.format).hasSound)
            return Error{tr("The music is still loading.")};
        return planFor(m_options, m_bench, m_soundtrack.soundSetup(), m_playback.time());
    };
    const auto follow = [&] {
        const Result<ExportPlan> made = plan();
        if (!made) {
            dialog.setVerdict(made.error().message, false);
            return;
        }
        const QString size = tr("%1×%2")
                                 .arg(made->size.width() * made->grid.width())
                                 .arg(made->size.height() * made->grid.height());
        const QString length = timeText(made->times.to - made->times.from, 1);
        const QString summary =
            made->layout() == ExportLayout::Sound ? length
            : made->layout() == ExportLayout::Still
                ? size
                : tr("%1, %2, %n frame(s)", nullptr, made->times.count()).arg(size, length);
        dialog.setVerdict((QStringList{summary} + remarksOn(*made, m_photo.trouble())).join(u'\n'), true);
    };
    connect(&dialog, &OptionsDialog::edited, this, follow);
    connect(&m_soundtrack, &Soundtrack::changed, &dialog, follow);
    follow();
    Result<ExportPlan> chosen = dialog.exec() == QDialog::Accepted ? plan() : Error{};
    if (!chosen)
        return;
    askPathAndStart(*chosen, m_options.subject);
}

void Exports::askAndPhotograph()
{
    // A preset breaks at time 0, so its shutter opens there.
    const double playhead =
        m_photographOptions.subject == ExportOptions::Subject::Preset ? 0 : m_playback.time();
    m_photographOptions.moment = toMilliseconds(std::max(playhead, m_photographOptions.shutter));
    if (const std::optional<ExportPlan> plan =
            askPhotograph(m_window, m_bench, m_photo.trouble(), m_photographOptions))
        askPathAndStart(*plan, m_photographOptions.subject);
}

void Exports::askPathAndStart(ExportPlan plan, ExportOptions::Subject subject)
{
    const QString stem = subject == ExportOptions::Subject::Preset
                             ? m_bench.preset()->name
                             : ShowFiles::titleOf(m_bench.show(), m_bench.document().path());
    const char* ending = plan.row().ending;
    plan.path =
        askFileToSave(m_window, tr("Export"), QStringLiteral("*") + ending, fileNameFor(stem, ending));
    if (!plan.path.isEmpty())
        startExport(std::move(plan));
}

void Exports::startExport(ExportPlan plan)
{
    plan.inputs = m_bench.document().inputs();
    if (plan.layout() == ExportLayout::Sequence && !isSequencePattern(plan.path)) {
        const QFileInfo file(plan.path);
        plan.path = file.dir().filePath(file.completeBaseName() + "-%04d.png");
    }
    plan.replacesSequence = true;
    if (!succeeded(m_window, tr("Nothing was exported."), checkFiles(plan)))
        return;
    // The file dialog has asked only about the name that was typed.
    const QMap<int, QString> old =
        plan.layout() == ExportLayout::Sequence ? framesOnDisk(plan.path) : QMap<int, QString>();
    if (old.isEmpty() ||
        ask(m_window,
            tr("Replace the %n frame(s) of an earlier sequence?", nullptr, static_cast<int>(old.size())),
            tr("All of them go, from “%1” to “%2”.").arg(old.first(), old.last()), {tr("&Replace all")}))
        start(plan.path, std::bind_front(prepareExport, plan));
}

void Exports::askAndCollect()
{
    QStringList media = mediaPaths(withMediaInUse(m_bench.show()));
    for (QString& path : media)
        path = QDir::toNativeSeparators(realPath(path));
    if (!media.isEmpty() &&
        !ask(m_window, tr("Copy these files with the show?"), media.join(u'\n'), {tr("&Copy")}))
        return;
    const QString folder = askFileToSave(
        m_window, tr("Name a new folder for the show and its media"), {},
        fileNameFor(ShowFiles::titleOf(m_bench.show(), m_bench.document().path()).replace(u'.', u' '), ""));
    if (!folder.isEmpty())
        start(folder, std::bind_front(prepareCollection, m_bench.document().show(), folder));
}

void Exports::setBusy(bool busy)
{
    m_action->setEnabled(!busy);
    m_photograph->setEnabled(!busy);
    m_collect->setEnabled(!busy);
}

void Exports::start(const QString& path, const std::function<Result<PendingFilesRef>(const Progress&)>& work)
{
    m_name = QFileInfo(path).fileName();
    setBusy(true);
    m_clock.start();
    showProgress(0);
    m_job.start([this, path, work](const Progress& progress) -> std::function<void()> {
        // The files are published in this thread, so a cancel either comes before that or finds no job.
        return [this, path, pending = work(progress)] {
            const Failure failure = pending ? (*pending)->publish() : pending.error();
            setBusy(false);
            m_banner->showMessage(failure ? failure->message
                                          : tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
        };
    });
}

void Exports::showProgress(double done)
{
    const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
    m_banner->setProgress(done);
    m_banner->showWork(
        done < 0.04 || seconds < 1
            ? tr("Exporting “%1”…").arg(m_name)
            : tr("Exporting “%1”, %2 left").arg(m_name, timeText(seconds * (1 - done) / done, 0)));
}

} // namespace kamuro
