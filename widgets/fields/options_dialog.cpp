#include "widgets/fields/options_dialog.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace kamuro {

namespace {

/// As large as its form, unless the dialog would then not fit; in that case it scrolls.
class FormArea : public QScrollArea {
public:
    explicit FormArea(FieldForm* form)
    {
        setWidget(form);
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    QSize sizeHint() const override
    {
        const QLayout* column = parentWidget()->layout();
        int room = roomForDialog(parentWidget()->parentWidget()).height() - column->contentsMargins().top() -
                   column->contentsMargins().bottom();
        for (int index = 0; index < column->count(); ++index) {
            if (const QLayoutItem* item = column->itemAt(index); item->widget() != this && !item->isEmpty())
                room -= column->spacing() + (item->hasHeightForWidth()
                                                 ? item->heightForWidth(item->sizeHint().width())
                                                 : item->sizeHint().height());
        }
        const QSize whole = widget()->sizeHint();
        return whole.height() <= room ? whole
                                      : QSize(whole.width() + verticalScrollBar()->sizeHint().width(), room);
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::event(event);
    }
};

} // namespace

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
    m_form->updateGeometry();
    m_go->setEnabled(acceptable);
}

void OptionsDialog::setForm(FieldForm* form)
{
    m_form = form;
    m_column->insertWidget(1, new FormArea(form));
    form->refresh();
    if (auto* first = form->findChild<FieldEditor*>())
        first->setFocus();
}

} // namespace kamuro
