#include "widgets/dialogs/options_dialog.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace kamuro {

OptionsDialog::OptionsDialog(QWidget* parent, const QString& verb, const QString& explanation)
    : QDialog(parent), m_column(new QVBoxLayout(this))
{
    setWindowTitle(verb);
    QLabel* text = makeLabel(explanation, "quiet");
    text->setWordWrap(true);
    text->setFixedWidth(fontMetrics().averageCharWidth() * 60);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    go->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_column->setContentsMargins(16, 14, 16, 14);
    m_column->setSpacing(12);
    m_column->setSizeConstraint(QLayout::SetFixedSize);
    m_column->addWidget(text);
    m_column->addWidget(buttons);
}

void OptionsDialog::add(QWidget* control)
{
    m_column->insertWidget(m_column->count() - 1, control);
}

void OptionsDialog::setForm(FieldForm* form)
{
    m_form = form;
    add(form);
    form->refresh();
    if (auto* first = form->findChild<FieldEditor*>())
        first->setFocus();
}

} // namespace kamuro
