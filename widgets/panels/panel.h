#pragma once

#include "core/document/document.h"
#include "widgets/fields/field_form.h"

#include <QScrollArea>

class QVBoxLayout;

namespace kamuro {

/// A scrolling column of forms. It refreshes only while it is visible.
class Panel : public QScrollArea {
    Q_OBJECT

public:
    /// It follows changes of these parts of the show.
    Panel(Document& document, ShowParts followed);

    /// The fields of all its forms.
    QList<Setting> settings();
    /// Scrolls to a widget of the panel, and puts the focus in it.
    void goTo(QWidget* control);

protected:
    Document& document() const { return m_document; }
    void add(QWidget* widget);
    /// The form is hidden while it has no rows.
    FieldForm* addForm(FieldForm* form, const QString& heading = {});

    /// Adds a section's fields of a part of the show.
    template <class Part>
    FieldForm* addShowForm(Part Show::* part, const Fields<Part>& table, Section section,
                           const QString& heading)
    {
        const auto edit = [this, part](const QString& label, const std::function<Result<>(Part&)>& change) {
            Show next = m_document.show();
            const Result<> result = change(next.*part);
            m_document.apply(label, result ? next : Result<Show>(result.error()));
        };
        return addForm(
            new FieldForm(m_document, table, section,
                          Binding<Part>{[this, part] { return std::vector{m_document.show().*part}; }, edit}),
            heading);
    }

    virtual void refresh();
    void refreshInSight();
    void showEvent(QShowEvent* event) override;

private:
    Document& m_document;
    QVBoxLayout* m_column;
    QList<FieldForm*> m_forms;
};

} // namespace kamuro
