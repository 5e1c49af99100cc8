#include "app/editor/menus.h"

#include "app/editor/timeline_pane.h"
#include "widgets/browsers/pattern_browser.h"
#include "widgets/browsers/preset_commands.h"
#include "widgets/controls/controls.h"

#include <QMenuBar>

namespace kamuro {

namespace {

QAction* command(QMainWindow& window, const char* name, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& work)
{
    return whenTriggered(makeAction(&window, name, text, nullptr, keys), work);
}

} // namespace

void addFileMenu(QMainWindow& window, ActionRegistry& actions)
{
    QMenu* file = window.menuBar()->addMenu(Tr::tr("&File"));
    fill(file, {actions.files.newAction, actions.files.openAction});
    QMenu* recent = file->addMenu(Tr::tr("Open &recent"));
    recent->setObjectName("recentFiles");
    QObject::connect(recent, &QMenu::aboutToShow, &window,
                     [&actions, recent] { actions.files.fillRecentMenu(*recent); });
    QMenu* examples = file->addMenu(Tr::tr("E&xamples"));
    examples->setObjectName("examples");
    QObject::connect(examples, &QMenu::aboutToShow, &window,
                     [&actions, examples] { actions.files.fillExamplesMenu(*examples); });
    fill(file, {command(window, "pasteSheet", Tr::tr("&Paste a cue sheet…"), {},
                        [&actions] { actions.files.pasteSheet(); }),
                actions.recovery.action(), nullptr, actions.files.saveAction,
                command(window, "saveAs", Tr::tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                        [&actions] { actions.files.saveAs(); }),
                actions.exports.collectAction(), nullptr, actions.exports.action(),
                actions.exports.photographAction(), actions.exports.proposalAction(),
                command(window, "exportCsv", Tr::tr("Export the cue sheet as &CSV…"), {},
                        [&actions] { actions.files.exportSheet(".csv"); }),
                command(window, "exportPdf", Tr::tr("Export the cue sheet as PDF, to prin&t…"),
                        {Qt::CTRL | Qt::Key_P}, [&actions] { actions.files.exportSheet(".pdf"); }),
                nullptr, command(window, "quit", Tr::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [&window] {
                    window.close();
                })});
}

void addEditingMenus(QMainWindow& window, ActionRegistry& actions, const DockContents& contents)
{
    fill(window.menuBar()->addMenu(Tr::tr("&Edit")), {actions.edit.undo,
                                                      actions.edit.redo,
                                                      nullptr,
                                                      actions.edit.cut,
                                                      actions.edit.copy,
                                                      actions.edit.paste,
                                                      actions.edit.duplicate,
                                                      actions.edit.remove,
                                                      nullptr,
                                                      actions.edit.selectAll,
                                                      actions.revisions.select,
                                                      actions.sets.menu,
                                                      nullptr,
                                                      actions.edit.addCue,
                                                      actions.edit.countdown,
                                                      actions.edit.morphingCountdown,
                                                      actions.edit.newSeed,
                                                      nullptr,
                                                      actions.revisions.replaceColor,
                                                      actions.revisions.insertTime,
                                                      actions.revisions.removeTime});
    fill(window.menuBar()->addMenu(Tr::tr("&Preset")), contents.presets->menu());
    fill(window.menuBar()->addMenu(Tr::tr("&Arrange")), actions.arrange.all() + QList<QAction*>{nullptr} +
                                                            actions.patterns.all() +
                                                            QList{contents.patterns->importAction()});
    fill(window.menuBar()->addMenu(Tr::tr("&Music")), {actions.music.choose,
                                                       actions.music.replace,
                                                       actions.music.locate,
                                                       actions.music.remove,
                                                       nullptr,
                                                       &actions.compose,
                                                       actions.compose.anotherTake(),
                                                       nullptr,
                                                       actions.music.half,
                                                       actions.music.twice,
                                                       actions.music.shift,
                                                       actions.music.earlier,
                                                       actions.music.later,
                                                       actions.music.barHere,
                                                       actions.music.tap,
                                                       actions.music.findAgain,
                                                       actions.music.trust,
                                                       nullptr,
                                                       actions.music.hit,
                                                       actions.music.importMarkers});
}

void addShowMenu(QMainWindow& window, ActionRegistry& actions, const DockContents& contents,
                 CanvasController& controller)
{
    QMenu* show = window.menuBar()->addMenu(Tr::tr("&Show"));
    show->addAction(command(window, "playOrPause", Tr::tr("Pla&y or pause"), {Qt::Key_Space},
                            [&controller] { controller.playback().toggle(); }));
    fill(show->addMenu(Tr::tr("Move the playhea&d")),
         actions.play.moves() + QList<QAction*>{contents.timeline->typeTimeAction()});
    fill(show->addMenu(Tr::tr("&Speed")), actions.play.speeds());
    show->addMenu(&actions.tapIn);
    fill(show, QList<QAction*>{nullptr} + actions.play.marking() + QList<QAction*>{nullptr});
    fill(show->addMenu(Tr::tr("S&ite")), {actions.site.addStructure, actions.site.layOut, actions.site.remove,
                                          nullptr, controller.photoAction(), actions.site.paintMask});
    fill(show->addMenu(Tr::tr("C&amera")), actions.camera.menu());
    fill(show->addMenu(Tr::tr("Titles")), actions.titles.adding);
    fill(show, {actions.revisions.summary, nullptr, actions.presenting.setUp, actions.presenting.atOnce});
}

void addViewMenu(QMainWindow& window, const QList<QAction*>& canvasViews, const DockContents& contents,
                 Docks& docks, Preferences& preferences)
{
    QMenu* view = window.menuBar()->addMenu(Tr::tr("&View"));
    fill(view, canvasViews + QList<QAction*>{nullptr});
    fill(view->addMenu(Tr::tr("&Timeline")), contents.timeline->viewActions());
    view->addMenu(Tr::tr("Go t&o"))->addActions(docks.visits());
    view->addMenu(Tr::tr("&Panels"))->addActions(docks.toggles());
    view->addAction(
        command(window, "resetLayout", Tr::tr("&Reset the layout"), {}, [&docks] { docks.reset(); }));
    view->addSeparator();
    preferences.addTo(*view);
}

} // namespace kamuro
