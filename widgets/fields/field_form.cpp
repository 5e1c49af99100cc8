#include "widgets/fields/field_form.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QEvent>
#include <QFormLayout>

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
      m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(6);
    m_layout->setVerticalSpacing(5);
    m_layout->addRow(m_heading);
    m_layout->setRowVisible(m_heading, false);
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
    m_layout->setRowVisible(m_heading, true);
}

QLabel* FieldForm::makeRowLabel(const QString& text, QWidget* control) const
{
    QLabel* label = makeLabel(text, "quiet");
    label->setMinimumWidth(theme::letterWidth(font()) * 14);
    label->setToolTip(control->toolTip());
    control->installEventFilter(new TooltipMirror(label));
    label->setBuddy(control);
    return label;
}

void FieldForm::addLeadingRow(const QString& label, QWidget* control)
{
    m_layout->insertRow(++m_leadingRows, makeRowLabel(label, control), control);
    orderTabs();
}

void FieldForm::addTrailingRow(const QString& label, QWidget* control)
{
    int foldRow = -1;
    m_layout->getWidgetPosition(m_fold, &foldRow, nullptr);
    m_layout->insertRow(foldRow, makeRowLabel(label, control), control);
    orderTabs();
}

void FieldForm::addFoldedRow(const QString& label, QWidget* control)
{
    m_layout->addRow(makeRowLabel(label, control), control);
    m_foldedControls.append(control);
    showRow(control, m_fold->isChecked());
    orderTabs();
}

void FieldForm::orderTabs()
{
    QWidget* before = nullptr;
    for (int row = 0; row < m_layout->rowCount(); ++row) {
        QWidget* field = m_layout->itemAt(row, QFormLayout::FieldRole)->widget();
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
    m_layout->setRowVisible(control, shown);
}

FieldEditor* FieldForm::addRow(const FieldSpec& field)
{
    if (field.advanced && m_layout->indexOf(m_fold) < 0)
        m_layout->addRow(m_fold);
    FieldEditor* editor = makeFieldEditor(m_document, field);
    QLabel* label = makeRowLabel(fieldText(field.label), editor);
    m_layout->addRow(label, editor);
    QLabel* reason = makeLabel({}, "reason");
    reason->setObjectName(field.key);
    reason->setToolTip(editor->toolTip());
    reason->setWordWrap(true);
    reason->setMinimumHeight(editor->sizeHint().height());
    QLabel* dimmed = makeRowLabel(fieldText(field.label), reason);
    dimmed->setEnabled(false);
    m_layout->addRow(dimmed, reason);
    m_rows.push_back({&field, editor, reason});
    return editor;
}

void FieldForm::refresh()
{
    m_displayRows();
    bool foldsAnything = false;
    for (const Row& row : m_rows) {
        const bool isUnfolded = !row.field->advanced || m_fold->isChecked();
        m_layout->setRowVisible(row.editor, row.applies && isUnfolded);
        m_layout->setRowVisible(row.reason, row.unmetNeed != nullptr && isUnfolded);
        if (row.unmetNeed != nullptr)
            row.reason->setText(fieldText(row.unmetNeed));
        foldsAnything = foldsAnything || (row.isOffered() && row.field->advanced);
    }
    for (QWidget* control : std::as_const(m_foldedControls))
        showRow(control, m_fold->isChecked());
    if (m_layout->indexOf(m_fold) >= 0)
        m_layout->setRowVisible(m_fold, foldsAnything);
}

bool FieldForm::isEmpty() const
{
    return std::ranges::none_of(m_rows, &Row::isOffered);
}

} // namespace kamuro
