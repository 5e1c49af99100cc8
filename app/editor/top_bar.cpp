#include "app/editor/top_bar.h"

#include "widgets/controls/controls.h"

#include <QBoxLayout>
#include <QToolBar>
#include <QToolButton>

namespace kamuro {

void addTopBar(QMainWindow& window, const ActionRegistry& actions, const QList<QAction*>& workspaces,
               QAction* search)
{
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(6, 3, 6, 4);
    row->setSpacing(2);
    for (QAction* action : {actions.files.newAction, actions.files.openAction, actions.files.saveAction,
                            actions.edit.undo, actions.edit.redo})
        row->addWidget(makeButton(action));
    row->addWidget(makeButton(search, "flat"));
    row->addStretch();
    for (QAction* workspace : workspaces)
        row->addWidget(makeButton(workspace, "segment"));
    row->addStretch();
    row->addWidget(makeButton(actions.exports.photographAction(), "flat"));
    row->addWidget(makeButton(actions.exports.action(), "flat"));
    row->addSpacing(4);
    row->addWidget(makeButton(actions.presenting.setUp, "primary"));

    QToolBar* bar = window.addToolBar(QString());
    bar->setObjectName("topBar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->layout()->setContentsMargins({});
    bar->addWidget(row->parentWidget());
}

} // namespace kamuro
