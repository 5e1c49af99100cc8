#pragma once

#include "core/document/site_selection.h"
#include "widgets/panels/panel.h"

class QListWidget;

namespace kamuro {

/// Lists the launch positions from left to right, and adds, names, groups and spreads them.
class PositionsPanel : public Panel {
    Q_OBJECT

public:
    explicit PositionsPanel(SiteSelection& site);

    QAction* addAction() const { return m_add; }
    QAction* spreadAction() const { return m_spread; }
    void rename(PositionId id);

protected:
    void refresh() override;

private:
    QSet<PositionId> selection() const;
    void select(PositionId id);

    SiteSelection& m_site;
    QListWidget* m_list;
    QAction* m_add;
    QAction* m_remove;
    QAction* m_spread;
    QList<Position> m_listed;
    QList<Position> m_known; ///< The show's list as it was last seen.
};

} // namespace kamuro
