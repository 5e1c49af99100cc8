#include "app/actions/pattern_actions.h"

#include "core/cues/cake_making.h"
#include "core/document/cue_commands.h"
#include "core/model/show/names.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"

namespace kamuro {

PatternActions::PatternActions(EditorState& state, QWidget* window)
    : QObject(window),
      make(makeAction(this, "makePattern", tr("Make a patter&n…"), "pattern", {Qt::SHIFT | Qt::Key_G})),
      edit(makeAction(this, "editPattern", tr("E&dit the pattern"), nullptr, {Qt::SHIFT | Qt::Key_O})),
      breakUp(makeAction(this, "breakBlock", tr("Break into c&ues"), nullptr, {Qt::SHIFT | Qt::Key_U})),
      cake(makeAction(this, "makeCake", tr("Make a ca&ke"), nullptr, {Qt::SHIFT | Qt::Key_K})),
      m_state(state), m_window(window)
{
    edit->setCheckable(true);
    whenTriggered(make, [this] { makePattern(); });
    whenTriggered(edit, [this] {
        // The selection may be a copy that only the drag has made.
        m_state.document.cancelDrag();
        if (m_state.selection.working().openedBlock() != nullptr)
            m_state.selection.closeBlock();
        else if (!m_state.selection.cues().isEmpty())
            m_state.selection.openBlock(*m_state.selection.cues().begin());
    });
    whenTriggered(breakUp, [this] {
        placeCues(m_state.selection, tr("Break into cues"),
                  withBlocksBroken(m_state.selection.working().show(), m_state.selection.cues()));
    });
    whenTriggered(cake, [this] {
        placeCues(m_state.selection, tr("Make a cake"),
                  withCakeOf(m_state.selection.working().show(), m_state.selection.cues()));
    });
    state.follow({}, SelectionPart::Cues | SelectionPart::OpenBlock, this, [this] { refresh(); });
}

void PatternActions::makePattern()
{
    const QString offered = freeName(QString(QT_TRANSLATE_NOOP("Name", "Pattern %1")).arg(1),
                                     patternNames(m_state.selection.working().show()));
    const QString typed = askName(m_window, tr("Make a pattern"), shownName(offered));
    if (typed.isEmpty())
        return;
    const QString name = typed == shownName(offered) ? offered : typed;
    const bool wasWired = std::ranges::any_of(shotsIn(m_state.selection.selectedCues()),
                                              [](const Shot& shot) { return !shot.address.isEmpty(); });
    if (placeCues(m_state.selection, tr("Make a pattern"),
                  withNewPattern(m_state.selection.working().show(), m_state.selection.cues(), name)))
        m_state.notifier.notify(
            wasWired ? tr("A pattern has no firing addresses, so these were dropped. Undo brings them back.")
                     : tr("Ctrl+D repeats the block, and a double click edits its pattern."));
}

void PatternActions::refresh()
{
    const auto blocks = std::ranges::count_if(m_state.selection.cues(), [this](CueId id) {
        return m_state.selection.working().schedule().blocks().contains(id);
    });
    const bool isOpen = m_state.selection.working().openedBlock() != nullptr;
    make->setEnabled(!m_state.selection.cues().isEmpty());
    cake->setEnabled(blocks > 0 || m_state.selection.cues().size() > 1);
    edit->setEnabled(isOpen || (blocks == 1 && m_state.selection.cues().size() == 1));
    edit->setChecked(isOpen);
    breakUp->setEnabled(blocks > 0);
}

} // namespace kamuro
