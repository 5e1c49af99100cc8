#include "app/editor/main_window.h"

#include "core/format/built_in.h"
#include "widgets/browsers/pattern_browser.h"
#include "widgets/canvas/canvas_bar.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/prompts.h"
#include "widgets/panels/cue_panel.h"
#include "widgets/panels/layer_list.h"
#include "widgets/panels/preset_header.h"
#include "widgets/panels/preset_panels.h"
#include "widgets/panels/show_panel.h"

#include "widgets/browsers/preset_commands.h"
#include "widgets/studio/studio.h"
#include "widgets/timeline/timeline.h"

#include "app/actions/compose_action.h"
#include "app/actions/tap_in.h"
#include "app/editor/help_menu.h"
#include "widgets/panels/music_panel.h"
#include "widgets/panels/positions_panel.h"

#include "core/base/destination.h"
#include "core/base/file_types.h"
#include "widgets/panels/camera_panel.h"
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QProcess>
#include <QSplitter>

namespace kamuro {

MainWindow::MainWindow(const QString& ownFolder)
    : m_ownFolder(ownFolder), m_preferences(this), m_bench(m_document, builtInPresets().first()),
      m_library(ownFolder + "/presets"), m_styles(ownFolder + "/styles"), m_soundtrack(m_document),
      m_photo(m_document), m_speaker(m_playback), m_files(m_document, m_library, this),
      m_recovery(m_document, m_files, ownFolder + "/recovery", this), m_docks(*this),
      m_edit(m_bench, m_playback, this), m_play(m_bench, m_playback, this),
      m_arrange(m_bench, m_playback, this), m_patterns(m_bench, this), m_revisions(m_bench, m_playback, this),
      m_music(m_bench, m_playback, m_soundtrack, this),
      m_exports(m_bench, m_soundtrack, m_photo, m_playback, this),
      m_presenting(
          m_bench, m_files, m_soundtrack, m_playback, [this] { return m_tapIn->presets(); },
          [this] {
              return m_browser->favourites().among(m_bench.show().presets + m_library.presets() +
                                                   builtInPresets());
          },
          ownFolder + "/recovery", this),
      m_canvas(new Canvas(m_document)), m_controller(m_bench, m_playback, *m_canvas),
      m_camera(m_bench, m_playback, m_controller, this), m_site(m_bench, m_controller, *m_canvas, this),
      m_notice(new Notice(m_canvas)), m_studio(new Studio(m_bench, m_controller, m_edit.countdown)),
      m_timeline(new Timeline(m_bench, m_playback)),
      m_new(makeAction(this, "new", tr("&New show"), "new", {Qt::CTRL | Qt::Key_N})),
      m_open(makeAction(this, "open", tr("&Open…"), "open", {Qt::CTRL | Qt::Key_O})),
      m_save(makeAction(this, "save", tr("&Save"), "save", {Qt::CTRL | Qt::Key_S}))
{
    setAcceptDrops(true);

    connect(m_new, &QAction::triggered, &m_files, &ShowFiles::startNew);
    connect(m_open, &QAction::triggered, &m_files, &ShowFiles::askAndOpen);
    connect(m_save, &QAction::triggered, &m_files, &ShowFiles::save);
    connect(&m_controller, &CanvasController::viewChanged, &m_exports, [this](CanvasController::View view) {
        m_exports.setPresetInView(view == CanvasController::View::Preset ? &m_controller.loop() : nullptr);
    });

    connect(&m_preferences, &Preferences::restartWanted, this, &MainWindow::restart);
    for (const Library* library : {&m_library, &m_styles})
        connect(
            library, &Library::troubled, this,
            [this](const QStringList& problems) {
                warnOf(this, tr("Part of your library could not be read."), problems);
            },
            Qt::QueuedConnection);

    followPresenting();
    followDocument();

    auto* canvasBar = new CanvasBar(
        m_controller, *m_canvas,
        {makeButton(m_site.showPlan),
         makeMenuButton(makeAction(this, "cameraMenu", tr("Views and camera"), "camera"), m_camera.menu()),
         makeButton(m_camera.setKey)});
    makeCentre(canvasBar);
    makePresetDocks();
    makeShowDocks();
    makePatternDock(ownFolder + "/patterns");
    makeMenus(*canvasBar);
    m_docks.restore();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the members, so they go first, and nothing may signal them meanwhile.
    for (QObject* part : std::initializer_list<QObject*>{&m_document.history(), &m_document, &m_bench,
                                                         &m_playback, &m_soundtrack})
        part->blockSignals(true);
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::start(const QString& path)
{
    showEmpty();
    const QString last = ShowFiles::recent().value(0);
    if (!m_recovery.offer()) {
        openOrPlayDemo(path.isEmpty() && QFileInfo::exists(last) ? last : path);
    } else if (!path.isEmpty() &&
               std::ranges::none_of(m_document.inputs(), std::bind_front(isSameFile, path))) {
        m_second = std::make_unique<MainWindow>(m_ownFolder);
        m_second->showEmpty();
        m_second->move(pos() + QPoint(40, 40));
        m_second->openOrPlayDemo(path);
    }
}

void MainWindow::showEmpty()
{
    show();
    m_canvas->setFocus();
    // Only after the first picture, which a large library would otherwise have to share the cores with.
    for (const Library* library : {&m_library, &m_styles})
        connect(m_canvas, &SkyView::drawn, library, &Library::catchUpSoon, Qt::SingleShotConnection);
}

void MainWindow::openOrPlayDemo(const QString& path)
{
    if (!path.isEmpty() && m_files.open(path))
        return;
    m_files.openExample(exampleNames().first());
    m_play.loop->setChecked(true);
    m_playback.setPlaying(true);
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
        // A show that has only just been begun plays on for long enough to tap cues in.
        constexpr double leastSeconds = 20;
        const Show& show = m_bench.show();
        m_playback.setRange({0, std::max(m_document.schedule().duration(),
                                         show.settings.end > 0 || show.music.isSet() ? 0 : leastSeconds)});
        m_speaker.setScore(m_soundtrack.soundSetup());
        retitle();
    });
    connect(&m_document, &Document::replaced, this, [this] {
        // In a new show the playhead waits where a first shell has had time to rise.
        constexpr double firstBurst = 5;
        m_playback.setPlaying(false);
        m_playback.seek(m_bench.show().cues.isEmpty() ? firstBurst : 0);
        m_timeline->zoomToFit();
        if (m_bench.show().presets.isEmpty() && m_browser->shelf() == PresetBrowser::Shelf::Show)
            m_browser->setShelf(PresetBrowser::Shelf::BuiltIn);
    });
    connect(&m_photo, &PhotoWatch::replaced, m_canvas, &SkyView::rereadPhoto);
    connect(&m_photo, &PhotoWatch::troubleChanged, this, [this] {
        if (!m_photo.trouble().isEmpty())
            m_notice->say(m_photo.trouble());
    });
    connect(&m_document, &Document::refused, m_notice, &Notice::say);
    connect(&m_speaker, &Speaker::silenced, m_notice, &Notice::say);
    connect(&m_files, &ShowFiles::said, m_notice, &Notice::say);
    connect(&m_recovery, &Recovery::said, m_notice, &Notice::say);
    connect(&m_revisions, &RevisionActions::said, m_notice, &Notice::say);
    connect(&m_music, &MusicActions::said, m_notice, &Notice::say);
    connect(&m_soundtrack, &Soundtrack::changed, this,
            [this] { m_speaker.setScore(m_soundtrack.soundSetup()); });
    connect(&m_files, &ShowFiles::figureOpened, m_studio, &Studio::takeFile);
    connect(&m_files, &ShowFiles::musicOpened, this, &MainWindow::takeMusic);
}

void MainWindow::takeMusic(const QString& path)
{
    // A song that is dropped on the untouched demo is meant for a show of its own.
    if (m_document.path().isEmpty() && !m_document.modified() && !m_soundtrack.busy() &&
        (!m_bench.show().cues.isEmpty() || m_bench.show().positions.isEmpty()))
        m_files.startNew();
    m_soundtrack.adopt(path);
}

void MainWindow::makeCentre(QWidget* canvasBar)
{
    auto* bar = new QHBoxLayout(new QWidget);
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(2);
    for (QAction* action :
         {m_new, m_open, m_save, m_exports.action(), m_exports.photographAction(), m_edit.undo, m_edit.redo})
        bar->addWidget(makeButton(action));
    bar->addSpacing(18);
    bar->addWidget(canvasBar, 1);
    bar->addSpacing(4);
    bar->addWidget(makeButton(m_presenting.setUp, "primary"));
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(m_studio);
    halves->addWidget(m_site.pane());
    halves->addWidget(columnOf({m_canvas, makeLoopBar(m_bench, m_controller)}, m_canvas));
    halves->setSizes({1000, 750, 1000});
    setCentralWidget(columnOf({bar->parentWidget(), m_exports.banner(), halves}, halves));
}

void MainWindow::makePresetDocks()
{
    using enum Docks::Place;
    PresetBrowser* browser = m_browser = new PresetBrowser(m_bench, m_library);
    m_presets = new PresetCommands(m_bench, m_library, *browser);
    connect(m_presets, &PresetCommands::done, m_notice, &Notice::say);
    connect(m_presets, &PresetCommands::imported, this,
            [this] { m_controller.setView(CanvasController::View::Preset); });
    connect(&m_files, &ShowFiles::sheetOpened, browser,
            [browser] { browser->setShelf(PresetBrowser::Shelf::Show); });
    connect(browser, &PresetBrowser::selectionChanged, this,
            [this, browser] { m_exports.setSelectedPresets(browser->selection()); });
    connect(browser, &PresetBrowser::opened, this,
            [this] { m_controller.setView(CanvasController::View::Preset); });
    connect(&m_files, &ShowFiles::presetsOpened, this, [this, browser] {
        browser->setShelf(PresetBrowser::Shelf::Show);
        m_controller.setView(CanvasController::View::Preset);
    });
    m_docks.add("presetsDock", tr("Presets"), browser, Left);

    auto* header = new PresetHeader(m_bench, m_presets->makeUniqueAction(), m_presets->saveAction(),
                                    m_presets->variationsAction());
    auto* layers = new LayerList(m_bench);
    m_docks.add("layersDock", tr("Preset and layers"), columnOf({header, layers}, layers, {10, 0, 8, 6}, 8),
                Layers);
    auto* shape = new ShapePanel(m_bench, m_styles);
    connect(shape, &ShapePanel::studioWanted, m_studio, &Studio::open);
    m_docks.add("shapeDock", tr("Shape"), shape, Tabs);
    m_docks.add("starsDock", tr("Stars"), new StarsPanel(m_bench), Tabs);
    m_docks.add("physicsDock", tr("Physics"),
                new PhysicsPanel(m_bench, m_controller.presetTool().recordAction()), Tabs);
    m_docks.add("cakeDock", tr("Cake"), new CakePanel(m_bench), Tabs);
}

void MainWindow::makeShowDocks()
{
    QDockWidget* cue = m_docks.add(
        "cueDock", tr("Cue"), new CuePanel(m_bench, m_edit.newSeed, {m_patterns.edit, m_patterns.breakUp}),
        Docks::Place::Tabs);
    auto* pages = new ShowPages;
    auto* music = new MusicPanel(m_bench, m_music);
    auto* positions = new PositionsPanel(m_bench, {m_site.showPlan, m_site.layOut, m_site.addStructure});
    auto* camera = new CameraPanel(m_bench, m_camera.views,
                                   {m_camera.setKey, m_camera.toKeys, m_camera.fitFrame, m_camera.reset});
    pages->addTab(new ShowPanel(m_bench, m_photo, m_site.paintMask), tr("Picture"));
    pages->addTab(camera, tr("Camera"));
    pages->addTab(music, tr("Music"));
    pages->addTab(positions, tr("Positions"));
    m_docks.add("showDock", tr("Show"), pages, Docks::Place::Tabs);
    connect(&m_soundtrack, &Soundtrack::adopted, this, [=] { pages->reveal(music); });
    connect(&m_site, &SiteActions::opened, this, [=] { pages->reveal(positions); });
    connect(positions->addAction(), &QAction::triggered, this, [=] { pages->reveal(positions); });
    connect(m_timeline, &Timeline::opened, this, [=, this](const TimelineSpot& spot) {
        std::visit(Visitor{[=](const ScheduledCue&) {
                               cue->show();
                               cue->raise();
                           },
                           [=](const Lane& lane) {
                               pages->reveal(positions);
                               positions->rename(lane.middle());
                           },
                           [this](const Marker& marker) { m_play.renameMarker(marker); },
                           [=](const CameraKey&) { pages->reveal(camera); },
                           [this](spot::CameraTrack) {
                               (m_camera.direct->isChecked() ? m_camera.toKeys : m_camera.setKey)->trigger();
                           },
                           [this](spot::ShowEnd) { m_play.freeEnd->trigger(); },
                           [this](spot::RangeEdge) { m_bench.setRange({}); },
                           [=](const auto&) { pages->reveal(music); }},
                   spot);
    });

    m_compose = new ComposeAction(m_bench, m_soundtrack, m_library, m_browser->favourites(), this);
    m_timelinePane = new TimelinePane(
        m_bench, m_playback, m_soundtrack, m_timeline,
        {m_edit,
         m_play,
         m_arrange,
         m_patterns,
         m_revisions,
         m_music,
         m_compose,
         m_presets->makeUniqueAction(),
         {positions->addAction(), positions->spreadAction(), m_site.layOut, m_site.addStructure},
         m_camera.menu()});
    m_docks.add("timelineDock", tr("Timeline"), m_timelinePane, Docks::Place::Bottom)
        ->setTitleBarWidget(m_timelinePane->bar());
}

void MainWindow::makePatternDock(const QString& folder)
{
    m_patternBrowser = new PatternBrowser(m_bench, m_playback, folder, m_patterns.make);
    m_docks.add("patternsDock", tr("Patterns"), m_patternBrowser, Docks::Place::Left);
    connect(m_patternBrowser, &PatternBrowser::said, m_notice, &Notice::say);
    connect(&m_patterns, &PatternActions::said, m_notice, &Notice::say);
    connect(&m_files, &ShowFiles::patternsOpened, m_patternBrowser, &PatternBrowser::importFile);
}

QAction* MainWindow::command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void()>& work)
{
    return doing(makeAction(this, name, text, nullptr, keys), work);
}

void MainWindow::makeFileMenu()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    fill(file, {m_new, m_open});
    QMenu* recent = file->addMenu(tr("Open &recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { m_files.fillRecentMenu(*recent); });
    QMenu* examples = file->addMenu(tr("E&xamples"));
    examples->setObjectName("examples");
    connect(examples, &QMenu::aboutToShow, this, [this, examples] { m_files.fillExamplesMenu(*examples); });
    fill(file, {command("pasteSheet", tr("&Paste a cue sheet…"), {}, [this] { m_files.pasteSheet(); }),
                m_recovery.action(), nullptr, m_save,
                command("saveAs", tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                        [this] { m_files.saveAs(); }),
                m_exports.collectAction(), nullptr, m_exports.action(), m_exports.photographAction(),
                command("exportCsv", tr("Export the cue sheet as &CSV…"), {},
                        [this] { m_files.exportSheet(".csv"); }),
                command("exportPdf", tr("Export the cue sheet as PDF, to prin&t…"), {Qt::CTRL | Qt::Key_P},
                        [this] { m_files.exportSheet(".pdf"); }),
                nullptr, command("quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); })});
}

void MainWindow::makeMenus(const CanvasBar& canvasBar)
{
    makeFileMenu();
    fill(menuBar()->addMenu(tr("&Edit")),
         {m_edit.undo, m_edit.redo, nullptr, m_edit.cut, m_edit.copy, m_edit.paste, m_edit.duplicate,
          m_edit.remove, nullptr, m_edit.selectAll, m_revisions.select, nullptr, m_edit.addCue,
          m_edit.countdown, m_edit.newSeed, nullptr, m_revisions.replaceColor, m_revisions.insertTime,
          m_revisions.removeTime});
    fill(menuBar()->addMenu(tr("&Preset")), m_presets->menu());
    fill(menuBar()->addMenu(tr("&Arrange")), m_arrange.all() + QList<QAction*>{nullptr} + m_patterns.all() +
                                                 QList{m_patternBrowser->importAction()});
    fill(menuBar()->addMenu(tr("&Music")),
         {m_music.choose, m_music.replace, m_music.locate, m_music.remove, nullptr, m_compose, nullptr,
          m_music.half, m_music.twice, m_music.shift, m_music.earlier, m_music.later, m_music.barHere,
          m_music.tap, m_music.findAgain, m_music.trust, nullptr, m_music.importMarks});
    QMenu* show = menuBar()->addMenu(tr("&Show"));
    show->addAction(command("playOrPause", tr("Pla&y or pause"), {Qt::Key_Space},
                            [this] { m_controller.playback().toggle(); }));
    fill(show->addMenu(tr("Move the playhea&d")),
         m_play.moves() + QList<QAction*>{m_timelinePane->typeTimeAction()});
    fill(show->addMenu(tr("&Speed")), m_play.speeds());
    m_tapIn = new TapIn(m_bench, m_playback, m_library, m_browser->favourites(), this);
    show->addMenu(m_tapIn);
    fill(show, QList<QAction*>{nullptr} + m_play.marks() + QList<QAction*>{nullptr});
    fill(show->addMenu(tr("S&ite")),
         {m_site.addStructure, m_site.layOut, m_site.remove, nullptr, m_site.paintMask});
    fill(show->addMenu(tr("C&amera")), m_camera.menu());
    fill(show, {m_revisions.summary, nullptr, m_presenting.setUp, m_presenting.atOnce});
    QMenu* view = menuBar()->addMenu(tr("&View"));
    fill(view, canvasBar.viewActions() + QList<QAction*>{m_site.showPlan, nullptr});
    fill(view->addMenu(tr("&Timeline")), m_timelinePane->viewActions());
    view->addMenu(tr("Go t&o"))->addActions(m_docks.visits());
    view->addMenu(tr("&Panels"))->addActions(m_docks.toggles());
    view->addAction(command("resetLayout", tr("&Reset the layout"), {}, [this] { m_docks.reset(); }));
    view->addSeparator();
    m_preferences.addTo(*view);
    addHelpMenu(*this);
}

void MainWindow::followPresenting()
{
    connect(&m_presenting, &Presenting::said, m_notice, &Notice::say);
    // The editor rests meanwhile, so that the show has the whole machine.
    connect(&m_presenting, &Presenting::running, this, [this](bool running) {
        if (running)
            m_presetWasPlaying = m_controller.loop().playing();
        m_playback.setPlaying(false);
        m_controller.loop().setPlaying(!running && m_presetWasPlaying &&
                                       m_controller.view() == CanvasController::View::Preset);
    });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_exports.mayStop() && m_files.mayDiscard());
    if (event->isAccepted()) {
        m_docks.remember();
        m_recovery.forget();
    }
}

void MainWindow::changeEvent(QEvent* event)
{
    // Another copy, or a file manager, may have changed the library meanwhile.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !m_canvas->picture().isNull()) {
        m_library.catchUpSoon();
        m_styles.catchUpSoon();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::restart()
{
    if (close())
        QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                m_document.path().isEmpty() ? QStringList() : QStringList{m_document.path()});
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
            if (fileTypeOf(path).kind == FileKind::Presets)
                m_presets->importFile(path);
            else
                m_files.open(path);
        }
    });
}

} // namespace kamuro
