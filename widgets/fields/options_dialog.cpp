#include "widgets/fields/options_dialog.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace kamuro {

OptionsDialog::OptionsDialog(QWidget* parent, const QString& verb, const QString& explanation)
    : QDialog(parent), m_column(new QVBoxLayout(this)), m_verdict(makeLabel())
{
    setWindowTitle(verb);
    QLabel* text = makeLabel(explanation, "quiet");
    text->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_go = buttons->addButton(verb, QDialogButtonBox::AcceptRole);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_column->setContentsMargins(16, 14, 16, 14);
    m_column->setSpacing(12);
    m_column->setSizeConstraint(QLayout::SetFixedSize);
    m_column->addWidget(text);
    m_column->addWidget(m_verdict);
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_verdict->hide();
    m_column->addWidget(buttons);
    m_go->setDefault(true);
    setTextWidth(60);
}

void OptionsDialog::setTextWidth(int letters)
{
    for (QLabel* text : findChildren<QLabel*>(Qt::FindDirectChildrenOnly))
        text->setFixedWidth(theme::letterWidth(font()) * letters);
}

void OptionsDialog::setPreview(QWidget* preview)
{
    m_column->insertWidget(0, preview, 0, Qt::AlignHCenter);
    // The labels may use the dialog's full width.
    for (QLabel* text : findChildren<QLabel*>(Qt::FindDirectChildrenOnly))
        text->setMaximumWidth(QWIDGETSIZE_MAX);
}

void OptionsDialog::addBelow(QWidget* widget)
{
    m_column->insertWidget(m_column->indexOf(m_verdict), widget);
}

void OptionsDialog::setVerdict(const QString& text, bool acceptable)
{
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText, acceptable ? theme::text : theme::danger);
    m_verdict->setPalette(colors);
    m_verdict->setText(text);
    m_verdict->show();
    m_go->setEnabled(acceptable);
}

void OptionsDialog::setForm(FieldForm* form)
{
    m_form = form;
    m_column->insertWidget(1, form);
    form->refresh();
    if (auto* first = form->findChild<FieldEditor*>())
        first->setFocus();
}

} // namespace kamuro
