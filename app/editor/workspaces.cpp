#include "app/editor/workspaces.h"

#include "core/base/tr.h"
#include "widgets/controls/controls.h"

#include <QActionGroup>

namespace kamuro {

QList<QAction*> connectWorkspaces(Docks& docks, EditorState& state, CanvasController& controller)
{
    using View = CanvasController::View;
    auto* group = new QActionGroup(&docks);
    const auto add = [&](Workspace workspace, const char* name, const QString& text, const char* icon,
                         Qt::Key key, const QString& job) {
        QAction* action = group->addAction(makeAction(&docks, name, text, icon, {Qt::CTRL | key}));
        action->setToolTip(action->toolTip() + u'\n' + job);
        action->setCheckable(true);
        action->setChecked(workspace == docks.workspace());
        whenTriggered(action, [&docks, workspace] { docks.setWorkspace(workspace); });
        QObject::connect(&docks, &Docks::workspaceChanged, action,
                         [action, workspace](Workspace now) { action->setChecked(now == workspace); });
    };
    add(Workspace::Design, "designWorkspace", Tr::tr("Design"), "shell", Qt::Key_2,
        Tr::tr("Shape and colour one firework"));
    add(Workspace::Show, "showWorkspace", Tr::tr("Show"), "timeline", Qt::Key_1,
        Tr::tr("Put fireworks on the timeline"));
    add(Workspace::Site, "siteWorkspace", Tr::tr("Site"), "plan", Qt::Key_4,
        Tr::tr("Set the positions, the scene and the camera"));

    QObject::connect(&docks, &Docks::workspaceChanged, &controller, [&controller](Workspace workspace) {
        // Its button is in Site alone.
        controller.photoAction()->setChecked(false);
        controller.setView(workspace == Workspace::Design ? View::Preset : View::Show);
    });
    const auto leaveDesign = [&docks] {
        if (docks.workspace() == Workspace::Design)
            docks.setWorkspace(Workspace::Show);
    };
    QObject::connect(&controller, &CanvasController::viewChanged, &docks, [&docks, leaveDesign](View view) {
        if (view == View::Preset)
            docks.setWorkspace(Workspace::Design);
        else
            leaveDesign();
    });
    // Design has no timeline, so a key or an undo must not change the show there unseen.
    QObject::connect(&state.document, &Document::changed, &docks, [leaveDesign](ShowParts parts) {
        if (!parts.testFlag(ShowPart::Presets) && parts.testAnyFlags(~ShowParts(ShowPart::Settings)))
            leaveDesign();
    });
    QObject::connect(&state.selection, &Selection::picked, &docks, [&state, leaveDesign](SelectionPart part) {
        if (part == SelectionPart::Cues && !state.selection.cues().isEmpty())
            leaveDesign();
    });
    QObject::connect(&state.soundtrack, &Soundtrack::changed, &docks, [&state, leaveDesign] {
        if (state.soundtrack.busy())
            leaveDesign();
    });
    QObject::connect(&state.document, &Document::replaced, &docks,
                     [&docks] { docks.setWorkspace(Workspace::Show); });
    return group->actions();
}

} // namespace kamuro
