#include "app/actions/exports.h"

#include "app/actions/show_files.h"
#include "core/export/exporting.h"
#include "core/store/collect.h"
#include "core/text/time_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include "widgets/fields/options_dialog.h"

#include "core/base/destination.h"
#include "core/cuesheet/export/proposal.h"
#include "core/export/export_files.h"
#include "core/store/kamuro_file.h"
#include "widgets/dialogs/photograph_dialog.h"
#include <QComboBox>
#include <QDir>

namespace kamuro {

namespace {

bool mayLeaveOut(QWidget* window, const QStringList& missing)
{
    return missing.isEmpty() || ask(window, Exports::tr("Export without a part of the show?"),
                                    missing.join(u'\n'), {Exports::tr("&Export")});
}

} // namespace

Exports::Exports(EditorState& state, QWidget* window)
    : m_state(state), m_window(window),
      m_action(
          makeAction(this, "exportShow", tr("&Export video or pictures…"), "film", {Qt::CTRL | Qt::Key_E})),
      m_photograph(makeAction(this, "photograph", tr("P&hotograph…"), "photograph",
                              {Qt::CTRL | Qt::SHIFT | Qt::Key_P})),
      m_collect(makeAction(this, "collectShow", tr("Co&llect with music and photo…"))),
      m_proposal(whenTriggered(makeAction(this, "exportProposal", tr("Export a proposal for a client…")),
                               [this] { askAndPropose(); }))
{
    m_action->setIconText(tr("Export show…"));
    m_photograph->setIconText(tr("Photograph…"));
    QAction* cancel = whenTriggered(makeAction(this, "cancelExport", tr("Cancel")), [this] {
        m_job.cancel();
        setBusy(false);
        m_banner->showMessage({});
    });
    m_banner = new JobBanner(
        "exportState", cancel,
        whenTriggered(makeAction(this, "dismissExport", tr("Close")), [this] { m_banner->showMessage({}); }));
    connect(&state.document, &Document::replaced, this, [this] {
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

ExportOptions::Subject Exports::subjectInView() const
{
    return m_presetLoop != nullptr ? ExportOptions::Subject::Preset : ExportOptions::Subject::Show;
}

std::optional<double> Exports::moment() const
{
    if (!m_options.isOfPresets())
        return m_state.playback.time();
    const bool isPaused = m_options.subject == subjectInView() && !m_presetLoop->playing();
    return isPaused ? std::optional(m_presetLoop->time()) : std::nullopt;
}

Result<QList<ExportPlan>> Exports::plans() const
{
    if (m_state.soundtrack.busy() && !m_state.soundtrack.missing().isEmpty() &&
        exportFormat(m_options.format).hasSound && !m_options.isOfPresets())
        return Error{tr("The music is still loading.")};
    const bool isSeveral = m_options.subject == ExportOptions::Subject::Presets;
    if (isSeveral && m_selected.isEmpty())
        return Error{
            tr("No preset is selected. Ctrl+click or Shift+click selects several in the Presets dock.")};
    const bool isEach = m_isOfEachAlternative && !m_options.isOfPresets();
    QList<ExportPlan> all;
    ExportOptions options = m_options;
    for (const QString& set : isEach ? alternatives() : QStringList{m_options.set}) {
        options.set = set;
        for (const PresetRef& preset : isSeveral ? m_selected : QList{m_state.presetEditor.preset()}) {
            const Result<ExportPlan> plan =
                planFor(options, m_state.document.show(), m_state.soundtrack.soundSetup(), moment(), preset);
            if (!plan)
                return plan.error();
            all.append(*plan);
        }
    }
    return all;
}

QString Exports::summaryOf(const QList<ExportPlan>& plans) const
{
    const ExportPlan& plan = plans.first();
    const QString size =
        tr("%1×%2").arg(plan.size.width() * plan.grid.width()).arg(plan.size.height() * plan.grid.height());
    const QString length = timeText(plan.times.to - plan.times.from, 1);
    if (plans.size() > 1 && !plan.isSolo)
        return (QStringList{tr("One file for each of these: %1").arg(alternatives().join(u", "))} +
                missingFrom(plan, m_state.photo.problem()))
            .join(u'\n');
    const QString summary =
        plans.size() > 1
            ? tr("%n preset(s), each under its own name", nullptr, static_cast<int>(plans.size()))
        : !plan.formatInfo().hasPicture() ? length
        : plan.layout() == ExportLayout::Still || plan.layout() == ExportLayout::SpriteSheet
            ? size
            : tr("%1, %2, %n frame(s)", nullptr, plan.times.count()).arg(size, length);
    return (QStringList{summary} + remarksOn(plan, m_state.photo.problem())).join(u'\n');
}

void Exports::askAndStart()
{
    using Subject = ExportOptions::Subject;
    const Range marked =
        m_state.selection.range().value_or(Range{0, toMilliseconds(m_state.document.schedule().duration())});
    m_options.from = marked.min;
    m_options.to = marked.max;
    if (m_selected.size() > 1)
        m_options.subject = Subject::Presets;
    else if (subjectInView() == Subject::Preset || m_options.isOfPresets())
        m_options.subject = subjectInView();
    OptionsDialog dialog(m_window, tr("Export"),
                         tr("You can go on editing while it runs; it exports the show as it is now."),
                         exportFields(), m_options);
    dialog.setMusic(m_state.document.show().music);
    addChoices(dialog);
    const auto follow = [&] {
        const Result<QList<ExportPlan>> made = plans();
        dialog.setVerdict(made ? summaryOf(*made) : made.error().message, static_cast<bool>(made));
    };
    connect(&dialog, &OptionsDialog::edited, this, follow);
    connect(&m_state.soundtrack, &Soundtrack::changed, &dialog, follow);
    follow();
    const Result<QList<ExportPlan>> chosen = dialog.exec() == QDialog::Accepted ? plans() : Error{};
    if (chosen && (m_options.subject == Subject::Presets || chosen->size() > 1))
        askFolderAndStart(*chosen);
    else if (chosen)
        askPathAndStart(chosen->first(), m_options.subject);
}

void Exports::askFolderAndStart(QList<ExportPlan> plans)
{
    const QStringList missing = missingFrom(plans.first(), m_state.photo.problem());
    if (!mayLeaveOut(m_window, missing))
        return;
    const QString folder = askFolder(m_window, tr("Export"));
    if (folder.isEmpty())
        return;
    QStringList taken;
    const QString title = ShowFiles::titleOf(m_state.document.show(), m_state.document.path());
    for (qsizetype index = 0; index < plans.size(); ++index) {
        ExportPlan& plan = plans[index];
        plan.inputs = m_state.document.inputs();
        plan.allowsMissing = !missing.isEmpty();
        plan.path = freePathFor(plan, folder,
                                plan.isSolo ? plan.soundSetup.show->presets.first()->name
                                            : title + u' ' + alternatives().value(index),
                                taken);
    }
    start(folder, std::bind_front(prepareExports, plans));
}

void Exports::askAndPhotograph()
{
    m_photographOptions.subject = subjectInView();
    // A preset breaks at time 0, so its shutter opens there.
    const double playhead =
        m_photographOptions.subject == ExportOptions::Subject::Preset ? 0 : m_state.playback.time();
    m_photographOptions.moment = toMilliseconds(std::max(playhead, m_photographOptions.shutter));
    if (const std::optional<ExportPlan> plan =
            askPhotograph(m_window, m_state.document.show(), m_state.presetEditor.preset(),
                          m_state.photo.problem(), m_photographOptions))
        askPathAndStart(*plan, m_photographOptions.subject);
}

void Exports::askPathAndStart(ExportPlan plan, ExportOptions::Subject subject)
{
    const QStringList missing = missingFrom(plan, m_state.photo.problem());
    plan.allowsMissing = !missing.isEmpty();
    if (!mayLeaveOut(m_window, missing))
        return;
    const QString stem = subject == ExportOptions::Subject::Preset
                             ? m_state.presetEditor.preset()->name
                             : ShowFiles::titleOf(m_state.document.show(), m_state.document.path());
    const char* ending = plan.formatInfo().ending;
    plan.path =
        askFileToSave(m_window, tr("Export"), QStringLiteral("*") + ending, fileNameFor(stem, ending));
    if (!plan.path.isEmpty())
        startExport(std::move(plan));
}

void Exports::startExport(ExportPlan plan)
{
    plan.inputs = m_state.document.inputs();
    if (plan.layout() == ExportLayout::Sequence && !isSequencePattern(plan.path)) {
        const QFileInfo file(plan.path);
        plan.path = file.dir().filePath(file.completeBaseName() + "-%04d" + plan.formatInfo().ending);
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

QStringList Exports::alternatives() const
{
    QStringList names;
    for (const NamedSet& set : m_state.document.show().sets) {
        if (set.isAlternative)
            names.append(set.name);
    }
    return names;
}

void Exports::addChoices(OptionsDialog& dialog)
{
    const auto addRow = [&](const char* name, const QString& label, const QStringList& items,
                            const std::function<void(int)>& choose) {
        choose(0);
        if (items.size() < 2)
            return;
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->addItems(items);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        dialog.form().addTrailingRow(label, box);
        connect(box, &QComboBox::activated, &dialog, [&dialog, choose](int index) {
            choose(index);
            emit dialog.edited();
        });
    };
    const Show& show = m_state.document.show();
    QStringList views{tr("The show’s own")};
    for (const NamedView& view :
         show.settings.scene.isPhoto() ? QList<NamedView>() : show.settings.camera.views)
        views.append(view.name);
    addRow("exportedView", tr("Camera"), views,
           [this, views](int index) { m_options.view = index > 0 ? views[index] : QString(); });
    QStringList sets{tr("As they are now")};
    const bool hasAlternatives = alternatives().size() > 1;
    if (hasAlternatives)
        sets.append(tr("A file for each alternative"));
    const qsizetype firstName = sets.size();
    for (const NamedSet& set : show.sets)
        sets.append(set.name);
    addRow("exportedSet", tr("Sets"), sets, [=, this](int index) {
        m_isOfEachAlternative = hasAlternatives && index == 1;
        m_options.set = index >= firstName ? sets[index] : QString();
    });
}

void Exports::askAndPropose()
{
    const Show show = m_state.document.show();
    const QString title = ShowFiles::titleOf(show, m_state.document.path());
    const QString photo = show.settings.scene.isPhoto() ? m_state.photo.problem() : QString();
    if (!mayLeaveOut(m_window, photo.isEmpty() ? QStringList() : QStringList{photo}))
        return;
    const QString path = askFileToSave(m_window, tr("Export a proposal"), QStringLiteral("*.pdf"),
                                       fileNameFor(tr("%1 proposal").arg(title), ".pdf"));
    if (path.isEmpty())
        return;
    start(path,
          [show, title, path,
           inputs = m_state.document.inputs()](const Progress& progress) -> Result<PendingFilesRef> {
              const auto pending = std::make_shared<PendingFiles>(path, inputs);
              const Result<QByteArray> pdf =
                  pending->opened() ? proposalPdf(show, title, progress) : pending->opened().error();
              const Result<> result = pdf ? pending->write(QFileInfo(path).fileName(), *pdf) : pdf.error();
              return result ? Result(pending) : notSaved(path, result.error().message);
          });
}

void Exports::askAndCollect()
{
    QStringList media = mediaPaths(withMediaInUse(m_state.document.show()));
    for (QString& path : media)
        path = QDir::toNativeSeparators(realPath(path));
    if (!media.isEmpty() &&
        !ask(m_window, tr("Copy these files with the show?"), media.join(u'\n'), {tr("&Copy")}))
        return;
    const QString folder = askFileToSave(
        m_window, tr("Name a new folder for the show and its media"), {},
        fileNameFor(ShowFiles::titleOf(m_state.document.show(), m_state.document.path()).replace(u'.', u' '),
                    ""));
    if (!folder.isEmpty())
        start(folder, std::bind_front(prepareCollection, m_state.document.show(), folder));
}

void Exports::setBusy(bool busy)
{
    m_action->setEnabled(!busy);
    m_photograph->setEnabled(!busy);
    m_collect->setEnabled(!busy);
    m_proposal->setEnabled(!busy);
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
            const Result<> result = pending ? (*pending)->publish() : pending.error();
            setBusy(false);
            m_banner->showMessage(result ? tr("Exported to %1").arg(QDir::toNativeSeparators(path))
                                         : result.error().message);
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
