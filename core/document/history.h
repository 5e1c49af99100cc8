#pragma once

#include "core/model/show/show.h"
#include <QUndoStack>

namespace kamuro {

/// The undo stack of a document, as snapshots of the show. The oldest steps are dropped when the total memory
/// exceeds the budget.
class History : public QUndoStack {
    Q_OBJECT

public:
    static constexpr std::size_t usualBudgetBytes = 128UL * 1024 * 1024;

    void setBudget(std::size_t bytes) { m_budget = bytes; }
    /// Adds a step that has been taken already. It merges with the one before if that has the same label and
    /// the same `series`, and no step is left if the two cancel out.
    void record(const QString& label, const ShowRef& before, const ShowRef& after,
                std::optional<int> series = {});
    std::size_t bytes() const;

signals:
    /// Undo or redo has led to this show.
    void reached(const kamuro::ShowRef& show);

private:
    struct Change;
    class Step;

    const Change& changeAt(int index) const;
    void forgetOldest();

    std::size_t m_budget = usualBudgetBytes;
};

} // namespace kamuro
