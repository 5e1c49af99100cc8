#include "widgets/panels/show_panel.h"

#include "widgets/controls.h"

#include <QDockWidget>
#include <QTabBar>

namespace kamuro {

ShowPages::ShowPages()
{
    setDocumentMode(true);
    tabBar()->setProperty("role", "segment");
    tabBar()->setFocusPolicy(Qt::TabFocus);
}

void ShowPages::reveal(QWidget* page)
{
    setCurrentWidget(page);
    if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
        dock->show();
        dock->raise();
    }
}

ShowPanel::ShowPanel(Workbench& bench, QAction* fitFrame) : Panel(bench)
{
    addShowForm(&Show::settings, settingsFields(), Section::Show);
    add(makeButton(fitFrame, "button"));
}

} // namespace kamuro
