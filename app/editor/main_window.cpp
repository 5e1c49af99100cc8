#include "app/editor/main_window.h"

#include "core/io/built_in.h"
#include "widgets/canvas/notice.h"
#include "widgets/canvas/stage_bar.h"
#include "widgets/controls.h"
#include "widgets/dialogs/prompts.h"
#include "widgets/panels/cue_panel.h"
#include "widgets/panels/layer_list.h"
#include "widgets/panels/preset_header.h"
#include "widgets/panels/preset_panels.h"
#include "widgets/panels/show_panel.h"
#include "widgets/presenter/presenter.h"
#include "widgets/presets/preset_commands.h"
#include "widgets/shapes/studio.h"
#include "widgets/timeline/timeline.h"
#include "widgets/timeline/transport_bar.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QSplitter>

namespace kamuro {
namespace {

QWidget* columnOf(const QList<QWidget*>& widgets, QMargins margins = {}, int spacing = 0)
{
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(margins);
    column->setSpacing(spacing);
    for (QWidget* widget : widgets)
        column->addWidget(widget, widget == widgets.last() ? 1 : 0);
    return column->parentWidget();
}

/// Null stands for a separator.
void fill(QMenu* menu, const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        if (action != nullptr)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
}

} // namespace

MainWindow::MainWindow(const QString& libraryFolder)
    : m_bench(m_document, builtInPresets().first()), m_library(libraryFolder), m_files(m_document, this),
      m_docks(*this), m_edit(m_bench, m_playback, this), m_canvas(new Canvas),
      m_stage(m_bench, m_playback, *m_canvas), m_notice(new Notice(m_canvas)),
      m_studio(new Studio(m_bench, m_stage, m_edit.countdown)), m_timeline(new Timeline(m_bench, m_playback)),
      m_new(makeAction(this, "new", tr("&New show"), "new", {Qt::CTRL | Qt::Key_N})),
      m_open(makeAction(this, "open", tr("&Open…"), "open", {Qt::CTRL | Qt::Key_O})),
      m_save(makeAction(this, "save", tr("&Save"), "save", {Qt::CTRL | Qt::Key_S})),
      m_rewind(makeAction(this, "rewind", tr("Go to the &start"), "start", {Qt::Key_Home})),
      m_loop(makeAction(this, "loop", tr("&Loop"), "loop")),
      m_present(makeAction(this, "present", tr("&Present"), "present", {Qt::Key_F5, Qt::Key_F11}))
{
    setAcceptDrops(true);
    m_loop->setCheckable(true);
    connect(m_new, &QAction::triggered, &m_files, &ShowFiles::startNew);
    connect(m_open, &QAction::triggered, &m_files, &ShowFiles::askAndOpen);
    connect(m_save, &QAction::triggered, &m_files, &ShowFiles::save);
    connect(m_rewind, &QAction::triggered, this, [this] { m_playback.seek(0); });
    connect(m_loop, &QAction::toggled, &m_playback, &Playback::setLooping);
    connect(m_present, &QAction::triggered, this, &MainWindow::present);
    followDocument();

    auto* stageBar = new StageBar(m_stage, *m_canvas);
    makeCentre(stageBar);
    makePresetDocks();
    makeTimelineDock();
    makeMenus(*stageBar);
    m_docks.restore();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, so they go first, and nothing may signal them meanwhile.
    for (QObject* part :
         std::initializer_list<QObject*>{&m_document.history(), &m_document, &m_bench, &m_playback})
        part->blockSignals(true);
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::start(const QString& path)
{
    show();
    m_canvas->setFocus();
    const QString last = ShowFiles::recent().value(0);
    const QString wanted = path.isEmpty() && QFileInfo::exists(last) ? last : path;
    if (wanted.isEmpty() || !m_files.open(wanted)) {
        m_files.openDemo();
        m_loop->setChecked(true);
        m_playback.setPlaying(true);
    }
    warnOf(this, tr("Part of your library could not be read."), m_library.problems());
}

void MainWindow::followDocument()
{
    const auto retitle = [this] {
        setWindowTitle(tr("%1[*] – Kamuro")
                           .arg(m_files.title().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))));
        setWindowModified(m_document.modified());
    };
    connect(&m_document, &Document::fileStateChanged, this, retitle);
    connect(&m_document, &Document::changed, this, [this, retitle] {
        constexpr double emptySeconds = 20;
        m_playback.setRange(
            {0, m_bench.show().cues.isEmpty() ? emptySeconds : m_document.schedule().duration()});
        retitle();
    });
    connect(&m_document, &Document::replaced, this, [this] {
        // In a new show the playhead waits where a first shell has had time to rise.
        constexpr double firstBurst = 5;
        m_playback.setPlaying(false);
        m_playback.seek(m_bench.show().cues.isEmpty() ? firstBurst : 0);
        m_timeline->zoomToFit();
    });
    connect(&m_document, &Document::refused, m_notice, &Notice::say);
}

void MainWindow::makeCentre(QWidget* stageBar)
{
    auto* bar = new QHBoxLayout(new QWidget);
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(2);
    for (QAction* action : {m_new, m_open, m_save, m_edit.undo, m_edit.redo})
        bar->addWidget(makeButton(action));
    bar->addSpacing(18);
    bar->addWidget(stageBar, 1);
    bar->addSpacing(4);
    bar->addWidget(makeButton(m_present, "primary"));
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(m_studio);
    halves->addWidget(m_canvas);
    halves->setSizes({1000, 1000});
    setCentralWidget(columnOf({bar->parentWidget(), halves}));
}

void MainWindow::makePresetDocks()
{
    using enum Docks::Place;
    auto* browser = new PresetBrowser(m_bench, m_library);
    m_presets = new PresetCommands(m_bench, m_library, *browser);
    connect(m_presets, &PresetCommands::done, m_notice, &Notice::say);
    connect(browser, &PresetBrowser::opened, this, [this] { m_stage.setView(Stage::View::Preset); });
    connect(&m_files, &ShowFiles::presetsOpened, this, [this, browser] {
        browser->setShelf(PresetBrowser::Shelf::Show);
        m_stage.setView(Stage::View::Preset);
    });
    m_docks.add("presetsDock", tr("Presets"), browser, Left);

    auto* header = new PresetHeader(m_bench, m_presets->makeUniqueAction(), m_presets->saveAction());
    m_docks.add("layersDock", tr("Preset and layers"),
                columnOf({header, new LayerList(m_bench)}, {10, 0, 8, 6}, 8), Layers);
    auto* shape = new ShapePanel(m_bench);
    connect(shape, &ShapePanel::studioWanted, m_studio, &Studio::open);
    m_docks.add("shapeDock", tr("Shape"), shape, Tabs);
    m_docks.add("starsDock", tr("Stars and colour"), new StarsPanel(m_bench), Tabs);
    m_docks.add("physicsDock", tr("Physics"), new PhysicsPanel(m_bench, m_stage.presetTool().recordAction()),
                Tabs);
    m_docks.add("cakeDock", tr("Cake"), new CakePanel(m_bench), Tabs);
    QDockWidget* cue = m_docks.add("cueDock", tr("Cue"), new CuePanel(m_bench, m_edit.newSeed), Tabs);
    m_docks.add("showDock", tr("Show"), new ShowPanel(m_bench, m_edit.fitFrame), Tabs);
    connect(m_timeline, &Timeline::cueOpened, cue, [cue] {
        cue->show();
        cue->raise();
    });
}

void MainWindow::makeTimelineDock()
{
    auto* zoomOut = makeAction(this, "timelineOut", tr("Zoom the timeline out (Ctrl+wheel)"), "zoom-out");
    auto* zoomIn = makeAction(this, "timelineIn", tr("Zoom the timeline in (Ctrl+wheel)"), "zoom-in");
    auto* fit = makeAction(this, "timelineFit", tr("Fit the whole show on the timeline"), "fit");
    connect(zoomOut, &QAction::triggered, m_timeline, [this] { m_timeline->zoomBy(1 / 1.5); });
    connect(zoomIn, &QAction::triggered, m_timeline, [this] { m_timeline->zoomBy(1.5); });
    connect(fit, &QAction::triggered, m_timeline, &Timeline::zoomToFit);
    auto* transport = new TransportBar(m_playback, {m_rewind, makePlayAction(m_playback, "play"), m_loop},
                                       {m_edit.addCue, zoomOut, zoomIn, fit});
    connect(&m_document, &Document::changed, transport, &TransportBar::refresh);
    m_timeline->addActions({m_edit.cut, m_edit.copy, m_edit.paste, m_edit.duplicate, m_edit.remove,
                            m_edit.newSeed, m_presets->makeUniqueAction()});
    m_timeline->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_docks.add("timelineDock", tr("Timeline"), columnOf({transport, m_timeline}), Docks::Place::Bottom);
}

void MainWindow::makeMenus(const StageBar& stageBar)
{
    const auto action = [this](const char* name, const QString& text, const QList<QKeySequence>& keys,
                               const std::function<void()>& work) {
        QAction* made = makeAction(this, name, text, nullptr, keys);
        connect(made, &QAction::triggered, this, work);
        return made;
    };
    QMenu* file = menuBar()->addMenu(tr("&File"));
    fill(file, {m_new, m_open});
    QMenu* recent = file->addMenu(tr("Open &recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { m_files.fillRecentMenu(*recent); });
    fill(file,
         {action("openDemo", tr("Open the &demo show"), {}, [this] { m_files.openDemo(); }), nullptr, m_save,
          action("saveAs", tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { m_files.saveAs(); }),
          nullptr, action("quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); })});
    fill(menuBar()->addMenu(tr("&Edit")),
         {m_edit.undo, m_edit.redo, nullptr, m_edit.cut, m_edit.copy, m_edit.paste, m_edit.duplicate,
          m_edit.remove, nullptr, m_edit.selectAll, m_edit.addCue, m_edit.countdown, m_edit.newSeed});
    fill(menuBar()->addMenu(tr("&Preset")), m_presets->menu());
    fill(menuBar()->addMenu(tr("&Show")), {action("playOrPause", tr("Pla&y or pause"), {Qt::Key_Space},
                                                  [this] { m_stage.playback().toggle(); }),
                                           m_rewind, m_loop, nullptr, m_edit.fitFrame, nullptr, m_present});
    QMenu* view = menuBar()->addMenu(tr("&View"));
    fill(view, stageBar.viewActions() + QList<QAction*>{nullptr});
    view->addMenu(tr("&Panels"))->addActions(m_docks.toggles());
    view->addAction(action("resetLayout", tr("&Reset the layout"), {}, [this] { m_docks.reset(); }));
    menuBar()->addMenu(tr("&Help"))->addAction(action("about", tr("&About Kamuro"), {}, [this] {
        QMessageBox::about(
            this, tr("About Kamuro"),
            tr("Kamuro %1\n\nA design and preview tool for fireworks. It fires nothing and gives no "
               "safety distances.\n\nFree software under the GNU General Public License, version 3 or later.")
                .arg(QCoreApplication::applicationVersion()));
    }));
}

void MainWindow::present()
{
    // The editor rests meanwhile, so that the show has the whole machine.
    const bool wasLooping = m_stage.loop().playing();
    m_stage.playback().setPlaying(false);
    auto* presenter = new Presenter(m_document.snapshot(), m_loop->isChecked(), this);
    presenter->setAttribute(Qt::WA_DeleteOnClose);
    m_present->setEnabled(false);
    connect(presenter, &Presenter::closed, this, [this, wasLooping] {
        m_stage.loop().setPlaying(wasLooping && m_stage.view() == Stage::View::Preset);
        m_present->setEnabled(true);
        activateWindow();
    });
    presenter->start(screen());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayDiscard());
    if (event->isAccepted())
        m_docks.remember();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that the program that the files came from is not kept waiting by a question.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl& url : urls) {
            const QString path = url.toLocalFile();
            const QString ending = QFileInfo(path).suffix().toLower();
            if (ending == u"kpreset")
                m_presets->importFile(path);
            else if (QStringList{"svg", "png", "jpg", "jpeg"}.contains(ending))
                m_studio->dropPicture(path);
            else
                m_files.open(path);
        }
    });
}

} // namespace kamuro
