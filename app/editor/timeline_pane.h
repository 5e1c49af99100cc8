#pragma once

#include "app/actions/action_registry.h"
#include "widgets/timeline/timeline.h"

class QMenu;

namespace kamuro {

/// What the Timeline dock holds: the timeline with its overview, the cue list beside it, and the
/// bar over both, which serves as the dock's title.
class TimelinePane : public QWidget {
    Q_OBJECT

public:
    /// Actions that belong to other docks.
    struct DockActions {
        QAction* makeUnique = nullptr;
        QList<QAction*> positions;
    };

    TimelinePane(EditorState& state, Timeline* timeline, ActionRegistry& actions, DockActions dockActions);

    QWidget* bar() const { return m_bar; }
    QAction* typeTimeAction() const { return m_typeTime; }
    /// For the View menu; null stands for a separator.
    const QList<QAction*>& viewActions() const { return m_viewActions; }

signals:
    /// A command needs the pane to be in sight.
    void wanted();

private:
    QList<QAction*> makeFoldings();
    void fillMenu(QMenu& menu, const TimelineHit& hit);

    Timeline* m_timeline;
    Selection& m_selection;
    ActionRegistry& m_actions;
    DockActions m_dockActions;
    QWidget* m_bar = nullptr;
    QAction* m_typeTime = nullptr;
    QList<QAction*> m_viewActions;
};

} // namespace kamuro
