#include "app/actions/pattern_actions.h"

#include "core/cues/cake_making.h"
#include "core/model/show/names.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/prompts.h"

namespace kamuro {

PatternActions::PatternActions(Workbench& bench, QWidget* window)
    : QObject(window),
      make(makeAction(this, "makePattern", tr("Make a patter&n…"), "pattern", {Qt::SHIFT | Qt::Key_G})),
      edit(makeAction(this, "editPattern", tr("E&dit the pattern"), nullptr, {Qt::SHIFT | Qt::Key_O})),
      breakUp(makeAction(this, "breakBlock", tr("Break into c&ues"), nullptr, {Qt::SHIFT | Qt::Key_U})),
      cake(makeAction(this, "makeCake", tr("Make a ca&ke"), nullptr, {Qt::SHIFT | Qt::Key_K})),
      m_bench(bench), m_window(window)
{
    edit->setCheckable(true);
    doing(make, [this] { makePattern(); });
    doing(edit, [this] {
        // The selection may be a copy that only the drag has made.
        m_bench.document().cancelDrag();
        if (m_bench.working().openedBlock() != nullptr)
            m_bench.closeBlock();
        else if (!m_bench.cues().isEmpty())
            m_bench.openBlock(*m_bench.cues().begin());
    });
    doing(breakUp, [this] {
        m_bench.place(tr("Break into cues"), withBlocksBroken(m_bench.working().show(), m_bench.cues()));
    });
    doing(cake,
          [this] { m_bench.place(tr("Make a cake"), withCakeOf(m_bench.working().show(), m_bench.cues())); });
    connect(&bench, &Workbench::changed, this, &PatternActions::refresh);
    refresh();
}

void PatternActions::makePattern()
{
    const QString offered = freeName(QString(QT_TRANSLATE_NOOP("Name", "Pattern %1")).arg(1),
                                     patternNames(m_bench.working().show()));
    const QString typed = askName(m_window, tr("Make a pattern"), shownName(offered));
    if (typed.isEmpty())
        return;
    const QString name = typed == shownName(offered) ? offered : typed;
    const bool wasWired = std::ranges::any_of(shotsIn(m_bench.selectedCues()),
                                              [](const Shot& shot) { return !shot.address.isEmpty(); });
    if (m_bench.place(tr("Make a pattern"), withNewPattern(m_bench.working().show(), m_bench.cues(), name)))
        emit said(wasWired
                      ? tr("A pattern has no firing addresses, so these were dropped. Undo brings them back.")
                      : tr("Ctrl+D repeats the block, and a double click edits its pattern."));
}

void PatternActions::refresh()
{
    const auto blocks = std::ranges::count_if(
        m_bench.cues(), [this](CueId id) { return m_bench.working().schedule().blocks().contains(id); });
    const bool isOpen = m_bench.working().openedBlock() != nullptr;
    make->setEnabled(!m_bench.cues().isEmpty());
    cake->setEnabled(blocks > 0 || m_bench.cues().size() > 1);
    edit->setEnabled(isOpen || (blocks == 1 && m_bench.cues().size() == 1));
    edit->setChecked(isOpen);
    breakUp->setEnabled(blocks > 0);
}

} // namespace kamuro
