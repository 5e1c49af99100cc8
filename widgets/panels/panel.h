#pragma once

#include "core/edit/workbench.h"
#include "widgets/panels/field_form.h"

#include <QScrollArea>

class QVBoxLayout;

namespace kamuro {

/// A scrolling column of forms that follows the workbench.
class Panel : public QScrollArea {
    Q_OBJECT

public:
    explicit Panel(Workbench& bench);

protected:
    Workbench& bench() const { return m_bench; }
    void add(QWidget* widget);
    FieldForm* addForm(FieldForm* form);
    /// Adds a section's fields of the current layer, headed by its name.
    FieldForm* addLayerForm(Section section);
    FieldForm* addPresetForm(Section section);

    /// Called while the panel is in sight, after anything has changed.
    virtual void refresh();
    void showEvent(QShowEvent* event) override;

private:
    Workbench& m_bench;
    QVBoxLayout* m_column;
    QList<FieldForm*> m_forms;
    FieldForm* m_layerForm = nullptr;
};

} // namespace kamuro
