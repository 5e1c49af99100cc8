#pragma once

#include "core/document/site_selection.h"
#include "core/site/site_edits.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/plan_view.h"

namespace kamuro {

/// The commands that set up the site, and the pane of the plan.
class SiteActions : public QObject {
    Q_OBJECT

public:
    SiteActions(SiteSelection& site, Canvas& canvas, QWidget* window);

    /// The plan view with its buttons.
    QWidget* pane() const { return m_pane; }

    QAction* addStructure;
    QAction* layOut;
    QAction* remove;
    QAction* paintMask;

signals:
    /// Asks for the plan, and for the panel that edits its selection, to be shown.
    void opened();

private:
    struct NewStructure {
        StructureType type = StructureType::Bridge;
        int positions = 15;
    };

    void askStructure();
    void askLayout();
    void removeSelection();
    void askForeground();

    SiteSelection& m_site;
    QWidget* m_window;
    PlanView* m_plan;
    QWidget* m_pane = nullptr;
    NewStructure m_newStructure;
    Layout m_layout;
};

} // namespace kamuro
