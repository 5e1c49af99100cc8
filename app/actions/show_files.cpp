#include "app/actions/show_files.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/cues/cue_edits.h"
#include "core/cuesheet/any_file.h"
#include "core/cuesheet/export/sheet_export.h"
#include "core/format/built_in.h"
#include "core/schedule/framing.h"
#include "core/text/shown_name.h"
#include "widgets/controls/prompts.h"
#include "widgets/dialogs/import_review.h"

#include "core/base/destination.h"
#include "core/base/file_types.h"
#include "core/format/saved_size.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/waiting.h"
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMenu>
#include <QSettings>

namespace kamuro {
namespace {

constexpr auto recentKey = "files/recent";

void remember(const QString& path)
{
    QStringList paths = ShowFiles::recent();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, 10));
}

/// A field applies what was typed into it when it loses the focus.
void finishTyping()
{
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

} // namespace

ShowFiles::ShowFiles(EditorState& state, QWidget* window)
    : newAction(whenTriggered(makeAction(this, "new", tr("&New show"), "new", {Qt::CTRL | Qt::Key_N}),
                              [this] { startNew(); })),
      openAction(whenTriggered(makeAction(this, "open", tr("&Open…"), "open", {Qt::CTRL | Qt::Key_O}),
                               [this] { askAndOpen(); })),
      saveAction(whenTriggered(makeAction(this, "save", tr("&Save"), "save", {Qt::CTRL | Qt::Key_S}),
                               [this] { save(); })),
      m_state(state), m_window(window)
{
}

bool ShowFiles::startNew()
{
    if (!mayDiscard())
        return false;
    m_state.document.reset(emptyShow());
    return true;
}

void ShowFiles::fillExamplesMenu(QMenu& menu)
{
    for (const QString& name : menu.isEmpty() ? exampleNames() : QStringList())
        menu.addAction(shownName(exampleShow(name).settings.title), this,
                       [this, name] { openExample(name); });
}

void ShowFiles::openExample(const QString& name)
{
    if (mayDiscard())
        m_state.document.reset(exampleShow(name));
}

void ShowFiles::askAndOpen()
{
    using enum FileKind;
    const QString path =
        askFileToOpen(m_window, tr("Open"),
                      fileFilter(tr("All that Kamuro opens"),
                                 {Show, Presets, Patterns, Text, Workbook, Drawing, Photo, Model, Music}));
    if (!path.isEmpty())
        open(path);
}

bool ShowFiles::open(const QString& path)
{
    const FileType& type = fileTypeOf(path);
    if (type.kind == FileKind::Unknown) {
        tell(m_window, tr("The file could not be opened."), aboutFile(path, notReadable(path).message));
        return false;
    }
    if (type.kind == FileKind::Music) {
        takeMusic(path);
        return true;
    }
    if (type.holdsAShape()) {
        emit shapeOpened(path);
        return true;
    }
    if (type.kind == FileKind::Patterns) {
        emit patternsOpened(path);
        return true;
    }
    // Asked first: saving may change the very file that is about to be read.
    if (!mayDiscard())
        return false;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (type.isSheet()) {
        const auto sheets = waitFor(m_window, tr("Opening “%1”…").arg(QFileInfo(absolute).fileName()),
                                    std::bind_front(readSheets, absolute));
        if (sheets && !*sheets)
            tell(m_window, tr("The file could not be opened."), aboutFile(absolute, sheets->error().message));
        return sheets && *sheets && openSheet(**sheets, absolute);
    }
    const auto opened =
        waitFor(m_window, tr("Opening “%1”…").arg(QFileInfo(absolute).fileName()),
                [absolute](const Progress& progress) {
                    const FileFingerprint mark = FileFingerprint::of(absolute);
                    const Result<KamuroFile> file = readKamuroFile(absolute, progress);
                    const Result<> result =
                        !file ? file.error()
                              : SavedSize().check(file->show() != nullptr ? *file->show()
                                                                          : Show{.presets = file->presets()});
                    return std::pair(mark, result ? file : result.error());
                });
    if (!opened)
        return false;
    const auto& [mark, file] = *opened;
    if (!file) {
        tell(m_window, tr("The file could not be opened."), file.error().message);
        return false;
    }
    if (const Show* show = file->show(); show != nullptr && !file->warnings.isEmpty()) {
        m_state.document.reset(*show, {}, absolute);
    } else if (show != nullptr) {
        m_state.document.reset(*show, file->isPatterns ? FileFingerprint() : mark);
    } else {
        Show holder = emptyShow();
        holder.presets = file->presets();
        m_state.document.reset(holder);
        emit presetsOpened();
    }
    remember(absolute);
    warnOf(m_window,
           tr("Parts of the file were not understood, so the show can be saved only under another name."),
           file->warnings);
    return true;
}

std::optional<Show> ShowFiles::reviewed(const QList<NamedSheet>& sheets)
{
    m_state.library.reload();
    QStringList names;
    for (const NamedSheet& sheet : sheets)
        names.append(sheet.name);
    for (int chosen = 0;;) {
        const Result<CueSheet> sheet = sheetOf(sheets[chosen].text);
        if (!succeeded(m_window, tr("The cue sheet could not be read."), sheet ? success() : sheet.error()))
            return {};
        ImportReview review(m_window, *sheet,
                            m_state.library.presets() + builtInPresets() + m_state.document.show().presets);
        review.offerSheets(names, chosen);
        if (review.exec() == QDialog::Accepted)
            return review.imported();
        if (!review.otherSheet())
            return {};
        chosen = *review.otherSheet();
    }
}

bool ShowFiles::openSheet(const QList<NamedSheet>& sheets, const QString& path)
{
    const std::optional<Show> imported = reviewed(sheets);
    if (!imported)
        return false;
    Show show = *imported;
    show.settings.title = QFileInfo(path).completeBaseName().left(limits::nameLength);
    if (!succeeded(m_window, tr("The cue sheet could not be read."), SavedSize().check(show)))
        return false;
    const std::optional<Framing> framing =
        waitFor(m_window, tr("Fitting the frame…"), std::bind_front(fittedFraming, show));
    if (!framing)
        return false;
    show.settings.framing = *framing;
    m_state.document.reset(show, {}, path);
    // The corrections made in the review are unsaved.
    m_state.document.history().resetClean();
    emit sheetOpened();
    return true;
}

void ShowFiles::pasteSheet()
{
    if (const QString text = QApplication::clipboard()->text(); text.trimmed().isEmpty())
        tell(m_window, tr("There is no text to paste."),
             tr("Copy the cells of a spreadsheet, with its header row."));
    else if (mayDiscard())
        openSheet({{{}, text}}, {});
}

void ShowFiles::exportSheet(const char* ending)
{
    finishTyping();
    const QString path = askFileToSave(m_window, tr("Export the cue sheet"), QStringLiteral("*") + ending,
                                       fileNameFor(title(), ending));
    const Show& show = m_state.document.show();
    if (!path.isEmpty() &&
        succeeded(m_window, tr("The cue sheet was not saved."),
                  writeFile(path,
                            ending == QLatin1String(".pdf") ? cueSheetPdf(show, title()) : cueSheetCsv(show),
                            m_state.document.inputs())))
        m_state.notifier.notify(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
}

bool ShowFiles::save()
{
    if (m_state.document.path().isEmpty())
        return saveAs();
    if (!m_state.document.changedOnDisk())
        return saveTo(m_state.document.path());
    const std::optional<int> answer =
        ask(m_window, tr("Something else has changed “%1” since you opened it.").arg(title()),
            tr("Save under another name to keep both versions."), {tr("Save &as…"), tr("&Overwrite")});
    return answer && (*answer == 0 ? saveAs() : saveTo(m_state.document.path()));
}

bool ShowFiles::saveAs()
{
    finishTyping();
    const QString suggestion =
        m_state.document.path().isEmpty() ? fileNameFor(title(), ".kshow") : m_state.document.path();
    const QString path = askFileToSave(m_window, tr("Save show"), tr("Kamuro shows (*.kshow)"), suggestion);
    return !path.isEmpty() && saveTo(path);
}

bool ShowFiles::saveTo(const QString& path)
{
    finishTyping();
    if (!succeeded(m_window, tr("The show was not saved."), m_state.document.saveAs(path)))
        return false;
    remember(path);
    return true;
}

bool ShowFiles::mayDiscard()
{
    m_state.document.cancelDrag();
    finishTyping();
    if (!m_state.document.modified())
        return true;
    const std::optional<int> answer =
        ask(m_window, tr("Save the changes to “%1”?").arg(title()), tr("If you don’t, they will be lost."),
            {tr("&Save"), tr("&Don’t save")});
    return answer && (*answer == 1 || save());
}

QString ShowFiles::titleOf(const Show& show, const QString& path)
{
    if (!path.isEmpty())
        return QFileInfo(path).completeBaseName();
    return show.settings.title.isEmpty() ? tr("Untitled") : shownName(show.settings.title);
}

QStringList ShowFiles::recent()
{
    return QSettings().value(recentKey).toStringList();
}

void ShowFiles::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recent())
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                       [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No recent files"))->setEnabled(false);
}

void ShowFiles::takeMusic(const QString& path)
{
    // A song that is dropped on the untouched demo is meant for a show of its own.
    const Document& document = m_state.document;
    if (document.path().isEmpty() && !document.modified() && !m_state.soundtrack.busy() &&
        (!document.show().cues.isEmpty() || document.show().positions.isEmpty()))
        startNew();
    m_state.soundtrack.adopt(path);
}

} // namespace kamuro
