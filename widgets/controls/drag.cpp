#include "widgets/controls/drag.h"

#include <QApplication>
#include <QKeyEvent>

namespace kamuro {
namespace {

/// The event if it is a KeyPress or a ShortcutOverride; otherwise null.
QKeyEvent* keyPressOf(QEvent* event)
{
    const bool isPress = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    return isPress ? static_cast<QKeyEvent*>(event) : nullptr;
}

bool deletesOrUndoes(const QKeyEvent& key)
{
    if (key.modifiers().testFlag(Qt::ControlModifier))
        return key.key() == Qt::Key_Z || key.key() == Qt::Key_Y;
    return key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
}

} // namespace

void Drag::begin()
{
    commit();
    m_gesture.emplace(m_document, GestureKind::Drag, [this] {
        qApp->removeEventFilter(this);
        emit interrupted();
    });
    qApp->installEventFilter(this);
}

void Drag::edit(const std::function<void()>& work)
{
    if (m_gesture)
        m_gesture->edit(work);
}

void Drag::commit()
{
    qApp->removeEventFilter(this);
    if (m_gesture)
        m_gesture->commit();
}

void Drag::cancel()
{
    if (isOpen())
        m_document.cancelDrag();
}

bool Drag::takesThePointer(const QObject* watched, const QEvent& event) const
{
    const auto* widget = qobject_cast<const QWidget*>(watched);
    if (event.type() == QEvent::Show)
        return widget != nullptr && widget->isWindow() &&
               (widget->isModal() || widget->windowType() == Qt::Popup);
    return event.type() == QEvent::Hide && widget == m_widget;
}

bool Drag::eventFilter(QObject* watched, QEvent* event)
{
    const QKeyEvent* key = keyPressOf(event);
    if (key != nullptr && key->key() == Qt::Key_Escape) {
        event->accept();
        if (event->type() == QEvent::KeyPress)
            cancel();
        return true;
    }
    if (key != nullptr ? deletesOrUndoes(*key) : takesThePointer(watched, *event))
        cancel();
    return false;
}

Typing::Typing(Document& document, const QWidgetList& fields) : KeyGesture(document)
{
    for (QWidget* field : fields)
        field->installEventFilter(this);
}

bool Typing::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        end();
    return event->type() == QEvent::KeyPress && keyPressOf(event)->key() == Qt::Key_Escape && cancel();
}

} // namespace kamuro
