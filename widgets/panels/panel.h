#pragma once

#include "core/document/workbench.h"
#include "widgets/fields/field_form.h"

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
    /// Adds a section's fields of a part of the show.
    template <class Part>
    FieldForm* addShowForm(Part Show::* part, const Fields<Part>& table, Section section)
    {
        const auto edit = [this, part](const QString& label, const std::function<Failure(Part&)>& change) {
            Show next = m_bench.show();
            const Failure failure = change(next.*part);
            m_bench.document().apply(label, failure ? Result<Show>(*failure) : next);
        };
        return addForm(
            new FieldForm(m_bench.document(), table, section,
                          Binding<Part>{[this, part] { return std::vector{m_bench.show().*part}; }, edit}));
    }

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
