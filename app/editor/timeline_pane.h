#pragma once

#include "app/actions/arrange_actions.h"
#include "app/actions/edit_actions.h"
#include "app/actions/pattern_actions.h"
#include "app/actions/play_actions.h"
#include "app/actions/revision_actions.h"
#include "widgets/panels/music_actions.h"
#include "widgets/timeline/timeline.h"

class QMenu;

namespace kamuro {

/// What the Timeline dock holds: the timeline with its overview, the cue list beside it, and the
/// bar over both, which serves as the dock's title.
class TimelinePane : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        const EditActions& edit;
        PlayActions& play;
        const ArrangeActions& arrange;
        const PatternActions& patterns;
        const RevisionActions& revisions;
        const MusicActions& music;
        QAction* compose = nullptr;
        QAction* makeUnique = nullptr;
        QList<QAction*> positions;
        QList<QAction*> camera;
    };

    TimelinePane(Workbench& bench, Playback& playback, Soundtrack& soundtrack, Timeline* timeline,
                 const Actions& actions);

    QWidget* bar() const { return m_bar; }
    QAction* typeTimeAction() const { return m_typeTime; }
    /// For the View menu; null stands for a separator.
    const QList<QAction*>& viewActions() const { return m_viewActions; }

private:
    QList<QAction*> makeFoldings();
    void fillMenu(QMenu& menu, const TimelineSpot& spot);

    Timeline* m_timeline;
    Actions m_actions;
    QWidget* m_bar = nullptr;
    QAction* m_typeTime = nullptr;
    QList<QAction*> m_viewActions;
};

} // namespace kamuro
