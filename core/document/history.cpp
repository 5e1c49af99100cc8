#include "core/document/history.h"

#include "core/base/logging.h"
#include "core/model/show/memory_use.h"

namespace kamuro {

struct History::Change {
    QString label;
    ShowRef before;
    ShowRef after;
    std::optional<int> series;
    std::size_t bytes = 0;

    void measure() { bytes = std::max(bytesNotIn(*before, *after), bytesNotIn(*after, *before)); }
};

class History::Step : public QUndoCommand {
public:
    Step(History& history, Change change)
        : QUndoCommand(change.label), m_history(history), m_change(std::move(change))
    {
    }

    const Change& change() const { return m_change; }
    int id() const override { return m_change.series.value_or(-1); }

    void undo() override { emit m_history.reached(m_change.before); }
    void redo() override
    {
        // The first call comes from push(), for a step that has been taken already.
        if (m_pushed)
            emit m_history.reached(m_change.after);
        m_pushed = true;
    }
    bool mergeWith(const QUndoCommand* later) override
    {
        if (later->text() != text())
            return false;
        m_change.after = static_cast<const Step*>(later)->m_change.after;
        m_change.measure();
        setObsolete(*m_change.after == *m_change.before);
        return true;
    }

private:
    History& m_history;
    Change m_change;
    bool m_pushed = false;
};

void History::record(const QString& label, const ShowRef& before, const ShowRef& after,
                     std::optional<int> series)
{
    qCInfo(logEdits) << label;
    Change change{label, before, after, series};
    change.measure();
    push(new Step(*this, std::move(change)));
    if (count() > 1 && bytes() > m_budget)
        forgetOldest();
}

const History::Change& History::changeAt(int index) const
{
    return static_cast<const Step*>(command(index))->change();
}

std::size_t History::bytes() const
{
    std::size_t sum = 0;
    for (int step = 0; step < count(); ++step)
        sum += changeAt(step).bytes;
    return sum;
}

void History::forgetOldest()
{
    // QUndoStack cannot drop its first commands, so it is filled again, with room to spare.
    const std::size_t room = m_budget / 4 * 3;
    int first = count() - 1;
    std::size_t keptBytes = changeAt(first).bytes;
    while (first > 0 && keptBytes + changeAt(first - 1).bytes <= room) {
        --first;
        keptBytes += changeAt(first).bytes;
    }
    std::vector<Change> kept;
    for (int step = first; step < count(); ++step)
        kept.push_back(changeAt(step));
    const int clean = cleanIndex() - first;

    const QSignalBlocker quiet(this);
    clear();
    resetClean();
    for (Change& change : kept) {
        if (index() == clean)
            setClean();
        if (&change != &kept.back())
            change.series.reset();
        push(new Step(*this, std::move(change)));
    }
}

} // namespace kamuro
