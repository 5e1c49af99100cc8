#pragma once

#include "core/document/document.h"
#include "core/fields/set_field.h"
#include "widgets/fields/field_editor.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace kamuro {

/// How a form reads and edits the objects whose fields it shows.
template <class Owner>
struct Binding {
    /// Usually one; all of a selection, or none.
    std::function<std::vector<Owner>()> current;
    std::function<void(const QString& label, const std::function<Result<>(Owner&)>& change)> edit;
};

/// A field of a form, as the search finds it.
struct Setting {
    const FieldSpec* field = nullptr;
    QString group;
    bool isOffered = false;
    /// Unfolds its row, and returns the widget that shows it.
    std::function<QWidget*()> unfold;
};

/// The rows of one section of a field table, under a heading. Advanced fields come last and are folded away.
/// A field that needs another to be set first is dimmed, and says so.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    template <class Owner>
    FieldForm(Document& document, const Fields<Owner>& table, Section section, const Binding<Owner>& binding)
        : FieldForm(document)
    {
        std::vector<const Field<Owner>*> fields;
        for (const bool advanced : {false, true}) {
            for (const Field<Owner>& entry : table) {
                if (entry.section != section || entry.advanced != advanced)
                    continue;
                fields.push_back(&entry);
                bindRow(addRow(entry), entry, binding);
            }
        }
        arrange();
        m_displayRows = [this, fields, binding] {
            const std::vector<Owner> owners = binding.current();
            for (std::size_t row = 0; row < fields.size(); ++row)
                displayRow(m_rows[row], *fields[row], owners);
        };
    }

    /// A line above the rows that says what they change.
    void setHeading(const QString& heading);
    /// These add a control that is not a field, above or below the fields.
    void addLeadingRow(const QString& label, QWidget* control);
    void addTrailingRow(const QString& label, QWidget* control);
    /// The same, among the advanced fields. The form must have some.
    void addFoldedRow(const QString& label, QWidget* control);
    void showRow(QWidget* control, bool shown);
    void refresh();
    /// Each field, as of the last refresh.
    QList<Setting> settings();
    /// Whether none of its fields had a row at the last refresh.
    bool isEmpty() const;

private:
    struct Row {
        const FieldSpec* field = nullptr;
        FieldEditor* editor = nullptr;
        QLabel* reason = nullptr; ///< It takes the editor's place while the field has an unmet need.
        bool applies = false;
        const char* unmetNeed = nullptr;

        bool isOffered() const { return applies || unmetNeed != nullptr; }
    };

    template <class Owner>
    void bindRow(FieldEditor* editor, const Field<Owner>& entry, const Binding<Owner>& binding)
    {
        connect(editor, &FieldEditor::edited, this, [&entry, binding](const Value& value) {
            binding.edit(undoLabel(entry), [&](Owner& owner) { return setField(entry, owner, value); });
        });
        connect(editor, &FieldEditor::shifted, this, [&entry, binding](double by) {
            binding.edit(undoLabel(entry), [&](Owner& owner) {
                const double sum = std::get<double>(entry.get(owner)) + by;
                return setField(entry, owner, toMilliseconds(sum));
            });
        });
    }

    template <class Owner>
    static void displayRow(Row& row, const Field<Owner>& entry, const std::vector<Owner>& owners)
    {
        const auto first =
            std::ranges::find_if(owners, [&](const Owner& owner) { return entry.applies(owner); });
        row.applies = first != owners.end();
        row.unmetNeed = row.applies || owners.empty() ? nullptr : entry.unmetNeed(owners.front());
        if (!row.applies)
            return;
        const Value value = entry.get(*first);
        const auto isAutomatic = [&](const Owner& owner) { return entry.isAutomatic(owner); };
        row.editor->display(value, std::all_of(first, owners.end(), isAutomatic));
        const auto differs = [&](const Owner& owner) {
            return entry.applies(owner) && entry.get(owner) != value;
        };
        if (std::any_of(first + 1, owners.end(), differs))
            row.editor->displayMixed();
    }

    explicit FieldForm(Document& document);
    static QString undoLabel(const FieldSpec& field);
    /// Puts the lines into the grid and into the tab order.
    void arrange();
    FieldEditor* addRow(const FieldSpec& field);
    QLabel* addLine(qsizetype index, const QString& text, QWidget* control);

    Document& m_document;
    QLabel* m_heading;
    QToolButton* m_fold;
    /// Not a QFormLayout, which in Qt 6.4 corrupts memory when it hides a row that wraps its text.
    QGridLayout* m_layout;
    QWidgetList m_controls; ///< One for each line, from the top.
    QHash<const QWidget*, QLabel*> m_labels;
    std::vector<Row> m_rows;
    QWidgetList m_foldedControls;
    std::function<void()> m_displayRows;
    qsizetype m_leadingRows = 0;
};

} // namespace kamuro
