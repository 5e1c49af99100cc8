#include "widgets/fields/field_form.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QEvent>
#include <QGridLayout>

namespace kamuro {

namespace {

/// Keeps a label's tooltip the same as its control's, which follows the unit of length.
class TooltipMirror : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* control, QEvent* event) override
    {
        if (event->type() == QEvent::ToolTipChange)
            qobject_cast<QWidget*>(parent())->setToolTip(qobject_cast<QWidget*>(control)->toolTip());
        return false;
    }
};

} // namespace

FieldForm::FieldForm(Document& document)
    : m_document(document), m_heading(makeLabel({}, "group")),
      m_fold(makeButton(makeAction(this, "more", tr("More"), "more"), "fold")),
      m_layout(new QGridLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(6);
    m_layout->setVerticalSpacing(5);
    m_layout->setColumnStretch(1, 1);
    m_layout->addWidget(m_heading, 0, 0, 1, 2);
    m_heading->hide();
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_fold->setParent(this);
    m_fold->hide();
    m_fold->setIconSize({14, 14});
    m_fold->defaultAction()->setCheckable(true);
    connect(m_fold->defaultAction(), &QAction::toggled, this, [this](bool open) {
        m_fold->defaultAction()->setIcon(theme::icon(open ? "down" : "more"));
        refresh();
    });
}

QString FieldForm::undoLabel(const FieldSpec& field)
{
    return tr("Change “%1”").arg(fieldText(field.label));
}

void FieldForm::setHeading(const QString& heading)
{
    m_heading->setText(heading);
    m_heading->show();
}

QLabel* FieldForm::addLine(qsizetype index, const QString& text, QWidget* control)
{
    QLabel* label = makeLabel(text, "quiet");
    label->setMinimumWidth(theme::letterWidth(font()) * 14);
    label->setToolTip(control->toolTip());
    control->installEventFilter(new TooltipMirror(label));
    label->setBuddy(control);
    m_controls.insert(index, control);
    m_labels.insert(control, label);
    return label;
}

void FieldForm::addLeadingRow(const QString& label, QWidget* control)
{
    addLine(m_leadingRows++, label, control);
    arrange();
}

void FieldForm::addTrailingRow(const QString& label, QWidget* control)
{
    addLine(m_controls.contains(m_fold) ? m_controls.indexOf(m_fold) : m_controls.size(), label, control);
    arrange();
}

void FieldForm::addFoldedRow(const QString& label, QWidget* control)
{
    addLine(m_controls.size(), label, control);
    m_foldedControls.append(control);
    arrange();
    showRow(control, m_fold->isChecked());
}

void FieldForm::arrange()
{
    QWidget* before = nullptr;
    int row = 0;
    for (QWidget* field : std::as_const(m_controls)) {
        ++row;
        m_layout->removeWidget(field);
        if (QLabel* label = m_labels.value(field)) {
            m_layout->removeWidget(label);
            m_layout->addWidget(label, row, 0);
            m_layout->addWidget(field, row, 1);
        } else {
            m_layout->addWidget(field, row, 0, 1, 2, Qt::AlignLeft);
        }
        for (QWidget* control :
             QWidgetList{field} + field->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if ((control->focusPolicy() & Qt::TabFocus) == 0 || control->focusProxy() != nullptr ||
                control->isWindow())
                continue;
            if (before != nullptr)
                setTabOrder(before, control);
            before = control;
        }
    }
}

void FieldForm::showRow(QWidget* control, bool shown)
{
    control->setVisible(shown);
    m_labels.value(control)->setVisible(shown);
}

FieldEditor* FieldForm::addRow(const FieldSpec& field)
{
    if (field.advanced && !m_controls.contains(m_fold))
        m_controls.append(m_fold);
    FieldEditor* editor = makeFieldEditor(m_document, field);
    addLine(m_controls.size(), fieldText(field.label), editor);
    QLabel* reason = makeLabel({}, "reason");
    reason->setObjectName(field.key);
    reason->setToolTip(editor->toolTip());
    reason->setWordWrap(true);
    addLine(m_controls.size(), fieldText(field.label), reason)->setEnabled(false);
    m_rows.push_back({&field, editor, reason});
    return editor;
}

void FieldForm::refresh()
{
    m_displayRows();
    bool foldsAnything = false;
    for (const Row& row : m_rows) {
        const bool isUnfolded = !row.field->advanced || m_fold->isChecked();
        showRow(row.editor, row.applies && isUnfolded);
        showRow(row.reason, row.unmetNeed != nullptr && isUnfolded);
        if (row.unmetNeed != nullptr)
            row.reason->setText(fieldText(row.unmetNeed));
        foldsAnything = foldsAnything || (row.isOffered() && row.field->advanced);
    }
    for (QWidget* control : std::as_const(m_foldedControls))
        showRow(control, foldsAnything && m_fold->isChecked());
    m_fold->setVisible(foldsAnything);
}

bool FieldForm::isEmpty() const
{
    return std::ranges::none_of(m_rows, &Row::isOffered);
}

QList<Setting> FieldForm::settings()
{
    QList<Setting> found;
    for (const Row& row : m_rows) {
        found.append({row.field, m_heading->text(), row.isOffered(), [this, &row]() -> QWidget* {
                          if (row.field->advanced)
                              m_fold->defaultAction()->setChecked(true);
                          if (row.applies)
                              return row.editor;
                          return row.reason;
                      }});
    }
    return found;
}

} // namespace kamuro
