#include "widgets/panels/panel.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QStackedWidget>

namespace kamuro {

Panel::Panel(Document& document, ShowParts followed)
    : m_document(document), m_column(new QVBoxLayout(new QWidget))
{
    m_column->setContentsMargins(10, 2, 6, 8);
    m_column->setSpacing(8);
    m_column->addStretch();
    setWidget(m_column->parentWidget());
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    onChange(document, followed, this, [this] { refreshInSight(); });
    // A refused edit must not leave its value in the field.
    connect(&document, &Document::refused, this, &Panel::refreshInSight);
}

void Panel::refreshInSight()
{
    if (isVisible())
        refresh();
}

void Panel::add(QWidget* widget)
{
    m_column->insertWidget(m_column->count() - 1, widget);
}

FieldForm* Panel::addForm(FieldForm* form, const QString& heading)
{
    if (!heading.isEmpty())
        form->setHeading(heading);
    add(form);
    m_forms.append(form);
    return form;
}

void Panel::refresh()
{

    for (FieldForm* form : std::as_const(m_forms)) {
        form->refresh();
        form->setVisible(!form->isEmpty());
    }
}

void Panel::showEvent(QShowEvent* event)
{
    refresh();
    QScrollArea::showEvent(event);
}

QList<Setting> Panel::settings()
{
    refresh();
    QList<Setting> found;
    for (FieldForm* form : std::as_const(m_forms)) {
        form->refresh();
        found += form->settings();
    }
    return found;
}

void Panel::goTo(QWidget* control)
{
    if (auto* pages = qobject_cast<QStackedWidget*>(parentWidget()))
        pages->setCurrentWidget(this);
    // Rows that have just been unfolded get their places in two passes of the layout.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    ensureWidgetVisible(control, 0, height() / 3);
    QWidget* box = control->findChild<QAbstractSpinBox*>();
    (box != nullptr ? box : control)->setFocus(Qt::ShortcutFocusReason);
}

} // namespace kamuro
