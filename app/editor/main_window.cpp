#include "app/editor/main_window.h"

#include "app/editor/first_steps.h"
#include "app/editor/help_menu.h"
#include "app/editor/menus.h"
#include "app/editor/top_bar.h"
#include "app/editor/workspaces.h"
#include "core/base/file_types.h"
#include "widgets/browsers/preset_commands.h"
#include "widgets/canvas/canvas_bar.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/notice.h"
#include "widgets/controls/prompts.h"
#include "widgets/layers/layer_bar.h"
#include "widgets/studio/studio.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMimeData>
#include <QProcess>
#include <QSessionManager>
#include <QToolButton>

namespace kamuro {

MainWindow::MainWindow(EditorState& state) : m_state(state), m_canvas(new Canvas(state.document))
{
    setAcceptDrops(true);
    m_controller =
        std::make_unique<CanvasController>(state.selection, state.presetEditor, state.playback, *m_canvas);
    m_actions = std::make_unique<ActionRegistry>(state, *m_controller, *m_canvas, this);
    ActionRegistry& actions = *m_actions;

    auto* studio = new Studio(state.presetEditor, *m_controller, actions.edit.countdown);
    connect(&actions.files, &ShowFiles::shapeOpened, studio, &Studio::takeFile);
    const QList<QAction*> viewTools =
        addViewTools(*m_controller, *m_canvas,
                     {makeMenuButton(makeAction(this, "cameraMenu", tr("Views and camera"), "camera"),
                                     actions.camera.menu()),
                      makeButton(actions.camera.setKey)});
    auto* layerBar = new LayerBar(state.presetEditor, actions.layers, *m_controller, *studio);
    setCentralWidget(columnOf({actions.exports.banner(), m_canvas, layerBar}, m_canvas));
    actions.layers.pasteWhile(layerBar);
    centralWidget()->setFocusProxy(m_canvas);
    const QList<QAction*> workspaces = connectWorkspaces(m_docks, state, *m_controller);
    const DockContents contents = fillDocks(m_docks, state, actions, *m_controller, *studio);
    m_presets = contents.presets;
    m_firstSteps = new FirstSteps(state, actions, m_docks, *studio, *m_canvas);

    addFileMenu(*this, actions);
    addEditingMenus(*this, actions, contents);
    addShowMenu(*this, actions, contents, *m_controller);
    addViewMenu(*this, workspaces + QList<QAction*>{nullptr} + viewTools, contents, m_docks, m_preferences);
    addTopBar(*this, actions, workspaces, addHelpMenu(*this, m_docks, state));

    connect(&m_preferences, &Preferences::restartWanted, this, &MainWindow::restart);
    // The system closes no window when it shuts down.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this](QSessionManager& session) {
        if (session.allowsInteraction() && !mayQuit())
            session.cancel();
    });
    followState();
    m_docks.restore();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the actions and the controller, so the widgets are deleted first.
    m_state.blockAllSignals();
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::appear()
{
    show();
    m_canvas->setFocus();
    // Only after the first picture, which a large library would otherwise have to share the cores with.
    for (const Library* library : {&m_state.library, &m_state.styles})
        connect(m_canvas, &SkyView::drawn, library, &Library::reloadInBackground, Qt::SingleShotConnection);
}

void MainWindow::followState()
{
    const auto retitle = [this] {
        setWindowTitle(
            tr("%1[*] – Kamuro")
                .arg(m_actions->files.title().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))));
        setWindowModified(m_state.document.modified());
    };
    connect(&m_state.document, &Document::fileStateChanged, this, retitle);
    onChange(m_state.document, ShowPart::Settings, this, retitle);
    connect(&m_state.notifier, &Notifier::notified, new Notice(m_canvas), &Notice::showMessage);
    connect(&m_state.photo, &PhotoWatch::replaced, m_canvas, &SkyView::rereadPhoto);
    const auto warn = [this](const QStringList& problems) {
        warnOf(this, tr("Part of your library could not be read."), problems);
    };
    for (const Library* library : {&m_state.library, &m_state.styles})
        connect(library, &Library::loadFailed, this, warn, Qt::QueuedConnection);
}

bool MainWindow::mayQuit()
{
    return m_actions->exports.mayStop() && m_actions->files.mayDiscard();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayQuit());
    if (event->isAccepted()) {
        m_docks.remember();
        m_actions->recovery.discard();
    }
}

void MainWindow::changeEvent(QEvent* event)
{
    // Another instance, or a file manager, may have changed the library meanwhile.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !m_canvas->picture().isNull()) {
        m_state.library.reloadInBackground();
        m_state.styles.reloadInBackground();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::restart()
{
    if (close())
        QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                m_state.document.path().isEmpty() ? QStringList()
                                                                  : QStringList{m_state.document.path()});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Deferred, so that a dialog does not block the program that the files were dragged from.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl& url : urls) {
            const QString path = url.toLocalFile();
            if (fileTypeOf(path).kind == FileKind::Presets)
                m_presets->importFile(path);
            else
                m_actions->files.open(path);
        }
    });
}

} // namespace kamuro
