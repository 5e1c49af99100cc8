#include "widgets/browsers/pattern_browser.h"

#include "core/base/destination.h"
#include "core/base/files.h"
#include "core/compose/pattern_maker.h"
#include "core/document/cue_commands.h"
#include "core/store/kamuro_file.h"
#include "core/text/shown_name.h"
#include "widgets/browsers/removal.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"
#include "widgets/controls/waiting.h"

#include <QBoxLayout>
#include <QDir>
#include <QDockWidget>
#include <QTabBar>
#include <QTimer>

namespace kamuro {
namespace {

QList<ShelvedPattern> patternsIn(const Show& source)
{
    QList<ShelvedPattern> all;
    for (const Pattern& pattern : source.patterns)
        all.append({source, pattern.id});
    return all;
}

QString patternFilter()
{
    return PatternBrowser::tr("Kamuro patterns (*.kpattern)");
}

} // namespace

PatternBrowser::PatternBrowser(Notifier& notifier, Selection& selection, const Playback& playback,
                               const QString& libraryFolder, QAction* make)
    : m_notifier(notifier), m_selection(selection), m_playback(playback), m_library(libraryFolder),
      m_tabs(new QTabBar), m_grid(new PatternGrid)
{
    m_tabs->setObjectName("patternShelves");
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const QString& title : {tr("Built-in"), tr("My library"), tr("This show")})
        m_tabs->addTab(title);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tabs);
    column->addWidget(m_grid);
    makeActions(make);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_listed.reset();
        refresh();
    });
    onChange(selection.document(),
             ShowPart::Patterns | ShowPart::Presets | ShowPart::Site | ShowPart::Settings, this,
             [this] { refresh(); });
    connect(&selection.document(), &Document::dragEnded, this, &PatternBrowser::refresh);
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PatternBrowser::enableActions);
    connect(m_grid, &PatternGrid::activated, this, &PatternBrowser::place);
    enableActions();
}

void PatternBrowser::makeActions(QAction* make)
{
    m_place = whenTriggered(makeAction(this, "placePattern", tr("&Place at the playhead"), "add"),
                            [this] { place(); });
    m_rename =
        whenTriggered(makeAction(this, "renamePattern", tr("&Rename…"), "rename"), [this] { rename(); });
    m_delete =
        whenTriggered(makeAction(this, "deletePattern", tr("De&lete"), "delete"), [this] { remove(); });
    m_save = whenTriggered(makeAction(this, "savePattern", tr("&Save to library"), "library"),
                           [this] { saveToLibrary(m_grid->selectedPatterns()); });
    m_import = whenTriggered(makeAction(this, "importPatterns", tr("Imp&ort patterns…"), "import"), [this] {
        if (const QString path = askFileToOpen(this, tr("Import patterns"), patternFilter()); !path.isEmpty())
            importFile(path);
    });
    m_export = whenTriggered(makeAction(this, "exportPatterns", tr("&Export…"), "export"),
                             [this] { exportSelection(); });
    auto* buttons = new QHBoxLayout(new QWidget);
    buttons->setContentsMargins(4, 3, 4, 3);
    for (QAction* action : {make, m_place, m_rename, m_delete, m_save, m_import, m_export})
        buttons->addWidget(makeButton(action));
    layout()->addWidget(buttons->parentWidget());
    m_grid->addActions({m_place, m_rename, m_delete, m_save, m_export});
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
}

PatternBrowser::Shelf PatternBrowser::shelf() const
{
    return static_cast<Shelf>(m_tabs->currentIndex());
}

void PatternBrowser::reveal(Shelf shelf, const QStringList& names)
{
    if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
        dock->show();
        dock->raise();
    }
    m_tabs->setCurrentIndex(static_cast<int>(shelf));
    m_listed.reset();
    refresh();
    m_grid->selectNamed(names);
}

void PatternBrowser::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void PatternBrowser::refresh()
{
    const Show& show = m_selection.document().show();
    if (!isVisible() || m_selection.document().dragging())
        return;
    const bool hasSameSite = m_listed && m_listed->positions == show.positions &&
                             m_listed->settings.framing == show.settings.framing;
    const bool hasSamePatterns =
        hasSameSite && m_listed->patterns == show.patterns && m_listed->presets == show.presets;
    if (shelf() == Shelf::Show ? hasSamePatterns : hasSameSite)
        return;
    m_listed = show;
    if (shelf() == Shelf::Library) {
        if (const QStringList problems = m_library.reload(); !problems.isEmpty())
            QTimer::singleShot(0, this, [this, problems] {
                warnOf(this, tr("Part of your library could not be read."), problems);
            });
        QList<ShelvedPattern> kept;
        for (const PatternLibrary::Entry& entry : m_library.entries())
            kept.append({entry.show, entry.show.patterns.first().id});
        m_grid->setPatterns(
            kept,
            tr("Your library has no patterns.\n\nSave one of this show’s, or import a .kpattern file."));
    } else {
        m_grid->setPatterns(
            patternsIn(shelf() == Shelf::Show ? show : builtInPatterns(show)),
            tr("Select some cues and press Shift+G to make them a pattern, or place a built-in one."));
    }
    enableActions();
}

void PatternBrowser::enableActions()
{
    const qsizetype selected = m_grid->selectedPatterns().size();
    m_place->setEnabled(selected == 1);
    m_rename->setEnabled(selected == 1 && shelf() == Shelf::Show);
    m_delete->setEnabled(selected > 0 && shelf() != Shelf::BuiltIn);
    m_save->setEnabled(selected > 0 && shelf() != Shelf::Library);
    m_export->setEnabled(selected > 0);
}

void PatternBrowser::place()
{
    for (const ShelvedPattern& shelved : m_grid->selectedPatterns().mid(0, 1))
        placeBlock(m_selection, shelved.source, shelved.id, m_selection.landingAt(m_playback.time()));
}

void PatternBrowser::rename()
{
    Pattern pattern = m_grid->selectedPatterns().first().pattern();
    const QString name = askName(this, tr("Rename pattern"), shownName(pattern.name));
    if (name.isEmpty() || name == shownName(pattern.name))
        return;
    pattern.name = name;
    pattern.composed = false;
    if (m_selection.document().apply(tr("Rename pattern"),
                                     withPattern(m_selection.document().show(), pattern)))
        m_grid->selectNamed({name});
}

void PatternBrowser::remove()
{
    const QList<ShelvedPattern> chosen = m_grid->selectedPatterns();
    const auto count = static_cast<int>(chosen.size());
    if (shelf() == Shelf::Show) {
        const auto without = [&](Show show) {
            for (const ShelvedPattern& shelved : chosen)
                show = withoutPattern(show, shelved.id);
            return show;
        };
        removeFromShow(this, m_selection.document(),
                       {tr("Delete pattern"), tr("Delete %n pattern(s) from this show?", nullptr, count),
                        without, count});
        return;
    }
    if (!ask(this, tr("Delete %n pattern(s) from your library?", nullptr, count),
             tr("You can restore from the trash. Shows keep their own copies."), {tr("Delete")}))
        return;
    for (const PatternLibrary::Entry& entry : QList(m_library.entries())) {
        if (std::ranges::count(chosen, entry.show.patterns.first().id, &ShelvedPattern::id) > 0 &&
            !succeeded(this, tr("The pattern was not deleted."), m_library.remove(entry.path)))
            break;
    }
    reveal(Shelf::Library, {});
}

void PatternBrowser::saveToLibrary(const QList<ShelvedPattern>& patterns)
{
    QStringList names;
    for (const ShelvedPattern& shelved : patterns) {
        const Result<QString> name = m_library.store(excerptOf(shelved.source, {shelved.id}));
        if (!name) {
            tell(this, tr("The pattern was not saved."), name.error().message);
            break;
        }
        names.append(*name);
    }
    reveal(Shelf::Library, names);
    if (!names.isEmpty())
        m_notifier.notify(
            tr("%n pattern(s) added to your library.", nullptr, static_cast<int>(names.size())));
}

void PatternBrowser::importFile(const QString& path)
{
    const std::optional<Result<KamuroFile>> outcome =
        waitFor(this, tr("Reading the patterns…"), std::bind_front(readKamuroFile, path));
    if (!outcome)
        return;
    const Result<KamuroFile>& file = *outcome;
    if (!file || file->show() == nullptr || file->show()->patterns.isEmpty()) {
        tell(this, tr("Nothing was imported."),
             file ? aboutFile(path, tr("the file holds no patterns")) : file.error().message);
        return;
    }
    warnOf(this, tr("Parts of the file were not understood."), file->warnings);
    saveToLibrary(patternsIn(*file->show()));
}

void PatternBrowser::exportSelection()
{
    const QList<ShelvedPattern> chosen = m_grid->selectedPatterns();
    const QString path = askFileToSave(
        this, tr("Export patterns"), patternFilter(),
        fileNameFor(chosen.size() == 1 ? chosen.first().pattern().name : tr("Patterns"), ".kpattern"));
    if (path.isEmpty())
        return;
    // Library patterns may each have a different site. The file gets the site of the first.
    Show together = excerptOf(chosen.first().source, {chosen.first().id});
    Result<> result;
    for (const ShelvedPattern& shelved : chosen) {
        if (const Result<Cue> block =
                CueAdopter(together, shelved.source).adopt(Block{.pattern = shelved.id});
            !block)
            result = block.error();
    }
    if (succeeded(this, tr("Nothing was exported."),
                  result ? savePatterns(path, together, m_selection.document().inputs()) : result))
        m_notifier.notify(tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace kamuro
