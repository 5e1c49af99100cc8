#include "app/actions/set_actions.h"

#include "core/cues/set_edits.h"
#include "core/document/cue_commands.h"
#include "core/model/show/names.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"

#include <QMenu>

namespace kamuro {

SetActions::SetActions(EditorState& state, QWidget* window)
    : QObject(window), menu((new QMenu(tr("Sets"), window))->menuAction()),
      alternative(makeAction(this, "makeAlternative", tr("Make an alternative of this section"))),
      m_state(state), m_window(window)
{
    menu->menu()->setObjectName("sets");
    connect(menu->menu(), &QMenu::aboutToShow, this, &SetActions::fillMenu);
    whenTriggered(alternative, [this] {
        const Marker marker = *m_state.selection.marker();
        m_state.selection.closeBlock();
        if (!placeCues(m_state.selection, alternative->text(),
                       withAlternativeOf(m_state.document.show(), marker)))
            return;
        m_state.selection.selectMarker(marker.id);
        m_state.notifier.notify(tr("You are now editing “%1”. Edit ▸ Sets goes back to the other.")
                                    .arg(m_state.document.show().sets.last().name));
    });
    const auto follow = [this] { alternative->setEnabled(m_state.selection.marker() != nullptr); };
    state.follow({}, SelectionPart::Marker, this, follow);
}

void SetActions::putSelectionIn(const QString& set)
{
    m_state.selection.closeBlock();
    m_state.document.apply(tr("Change set"), withEachCue(m_state.document.show(), m_state.selection.cues(),
                                                         [&](Cue& cue) { cue.putInSet(set); }));
}

void SetActions::fillMenu()
{
    QMenu& sets = *menu->menu();
    qDeleteAll(sets.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    sets.clear();
    const bool hasCues = !m_state.selection.cues().isEmpty();
    sets.addAction(tr("Put the selection in a new set…"), this,
                   [this] {
                       if (const QString name = askName(m_window, tr("New set"), {}); !name.isEmpty())
                           putSelectionIn(name);
                   })
        ->setEnabled(hasCues);
    sets.addAction(tr("Take the selection out of its set"), this, [this] { putSelectionIn({}); })
        ->setEnabled(hasCues);
    sets.addSeparator();
    for (const NamedSet& set : m_state.document.show().sets)
        addSetMenu(set);
}

void SetActions::addSetMenu(const NamedSet& set)
{
    const bool fires = firesSet(m_state.document.show().sets, set.name);
    const QString name = QString(set.name).replace(u'&', QStringLiteral("&&"));
    QMenu* own = menu->menu()->addMenu(fires ? name : tr("%1 (muted)").arg(name));
    if (set.locked)
        own->setTitle(tr("%1 (locked)").arg(own->title()));
    if (set.isAlternative)
        own->addAction(tr("Use this alternative"), this, [this, set] {
            m_state.document.apply(tr("Change set"), withSetChosen(m_state.document.show(), set.name));
        });
    for (const Field<NamedSet>& field : setFields()) {
        if (!std::holds_alternative<kind::Toggle>(field.kind))
            continue;
        QAction* toggle = own->addAction(fieldText(field.label), this, [this, set, &field](bool isOn) {
            NamedSet edited = set;
            field.set(edited, isOn);
            m_state.document.apply(tr("Change set"), withSet(m_state.document.show(), edited));
        });
        toggle->setCheckable(true);
        toggle->setChecked(std::get<bool>(field.get(set)));
    }
    own->addSeparator();
    own->addAction(tr("Select its cues"), this,
                   [this, set] {
                       m_state.selection.selectCues(cuesWhere(
                           m_state.document.show(), [&](const Cue& cue) { return cue.set() == set.name; }));
                   })
        ->setEnabled(fires);
    own->addAction(tr("Put the selection in it"), this, [this, set] { putSelectionIn(set.name); })
        ->setEnabled(!m_state.selection.cues().isEmpty());
}

} // namespace kamuro
