#pragma once

#include "core/document/site_selection.h"
#include "widgets/panels/panel.h"

class QListWidget;

namespace kamuro {

/// Lists the launch positions from left to right, and adds, names, groups and spreads them.
class PositionsPanel : public Panel {
    Q_OBJECT

public:
    /// `commands` are the commands for the plan, for layouts and for structures.
    PositionsPanel(SiteSelection& site, const QList<QAction*>& commands);

    QAction* addAction() const { return m_add; }
    QAction* spreadAction() const { return m_spread; }
    void rename(PositionId id);

protected:
    void refresh() override;

private:
    QSet<PositionId> selection() const;
    void select(PositionId id);
    void editSelected(const QString& label, const std::function<Result<>(Position&)>& change);

    void editStructure(const QString& label, const std::function<Result<>(Structure&)>& change);

    SiteSelection& m_site;
    FieldForm* m_structureForm = nullptr;
    FieldForm* m_positionForm = nullptr;
    QListWidget* m_list;
    FieldEditor* m_count;
    QAction* m_add;
    QAction* m_remove;
    QAction* m_spread;
    QList<Position> m_listed;
    QList<Position> m_known; ///< The show's list as it was last seen.
};

} // namespace kamuro
