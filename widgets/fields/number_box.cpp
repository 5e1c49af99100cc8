#include "widgets/fields/number_box.h"

#include "widgets/controls/controls.h"
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QToolTip>

namespace kamuro {

NumberBox::NumberBox(Unit unit, bool whole) : m_unit(unit), m_whole(whole)
{
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    filterFieldKeys(this);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { m_edited = true; });
    connect(this, &QAbstractSpinBox::editingFinished, this, &NumberBox::enter);
}

void NumberBox::setShown(const QString& text, const QString& placeholder)
{
    lineEdit()->setPlaceholderText(placeholder);
    if (text == m_shown)
        return;
    m_shown = text;
    showAgain();
}

void NumberBox::showAgain()
{
    m_edited = false;
    lineEdit()->setText(m_shown);
}

void NumberBox::explain(const QString& message)
{
    m_explained = true;
    // Deferred, since the current key press would hide the tip at once.
    QTimer::singleShot(0, this, [this, message] {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTip(message), this);
    });
}

QSize NumberBox::sizeHint() const
{
    return QAbstractSpinBox::sizeHint().expandedTo(
        {fontMetrics().horizontalAdvance(QStringLiteral("-00.0 m/s")) + 14, 0});
}

void NumberBox::focusInEvent(QFocusEvent* event)
{
    QAbstractSpinBox::focusInEvent(event);
    // So that typing replaces the number, or the words that stand for one.
    if (event->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, this, &QAbstractSpinBox::selectAll);
}

void NumberBox::focusOutEvent(QFocusEvent* event)
{
    QAbstractSpinBox::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit finished();
}

void NumberBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    m_explained = false;
    if (key == Qt::Key_Escape && m_edited) {
        showAgain();
        selectAll();
    } else {
        QAbstractSpinBox::keyPressEvent(event);
    }
    // A dialog must not be accepted by a Return that did not apply the value as typed.
    if (m_explained)
        event->accept();
    else if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter)
        emit finished();
}

void NumberBox::enter()
{
    if (!m_edited && text() == m_shown)
        return;
    const QString typed = text();
    showAgain();
    if (typed.trimmed().isEmpty())
        return;
    if (const Result<TypedNumber> number = typedNumber(typed, m_unit, m_whole, m_bars))
        emit entered(*number);
    else
        explain(number.error().message);
    if (hasFocus())
        selectAll();
}

} // namespace kamuro
