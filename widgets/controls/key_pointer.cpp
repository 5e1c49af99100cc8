#include "widgets/controls/key_pointer.h"

#include "widgets/controls/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace kamuro {

KeyPointer::KeyPointer(QWidget* picture) : QWidget(picture)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedSize(21, 21);
    hide();
    picture->setFocusPolicy(Qt::StrongFocus);
    picture->installEventFilter(this);
}

bool KeyPointer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyPress)
        return takeKey(*key);
    if (type == QEvent::KeyRelease && key->key() == Qt::Key_Shift)
        endDrag();
    if (type == QEvent::FocusOut || (type == QEvent::MouseButtonPress && event->spontaneous())) {
        endDrag();
        hide();
    }
    if (const auto* menu = dynamic_cast<QContextMenuEvent*>(event);
        menu != nullptr && menu->reason() == QContextMenuEvent::Keyboard && isVisible()) {
        QContextMenuEvent here(QContextMenuEvent::Other, geometry().center(), mapToGlobal(rect().center()));
        return QApplication::sendEvent(parent(), &here);
    }
    return false;
}

bool KeyPointer::takeKey(const QKeyEvent& key)
{
    const auto way = [&](Qt::Key back, Qt::Key on) {
        return key.key() == on ? 1 : key.key() == back ? -1 : 0;
    };
    const QPoint step = QPoint(way(Qt::Key_Left, Qt::Key_Right), way(Qt::Key_Up, Qt::Key_Down)) *
                        (key.modifiers().testFlag(Qt::ControlModifier) ? 1 : 10);
    const bool shifted = key.modifiers().testFlag(Qt::ShiftModifier);
    if (key.key() == Qt::Key_Return && isVisible()) {
        endDrag();
        send(shifted ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress);
        send(QEvent::MouseButtonRelease);
        return true;
    }
    if (step.isNull())
        return false;
    const QRect room = parentWidget()->rect();
    if (pos().isNull())
        move(room.center() - rect().center());
    show();
    if (shifted && !m_down)
        send(QEvent::MouseButtonPress);
    const QPoint next = geometry().center() + step;
    move(QPoint(std::clamp(next.x(), 0, room.right()), std::clamp(next.y(), 0, room.bottom())) -
         rect().center());
    send(QEvent::MouseMove);
    return true;
}

void KeyPointer::send(QEvent::Type type)
{
    if (type != QEvent::MouseMove)
        m_down = type != QEvent::MouseButtonRelease;
    QMouseEvent event(type, geometry().center(), mapToGlobal(rect().center()),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      m_down ? Qt::LeftButton : Qt::NoButton, {});
    QApplication::sendEvent(parent(), &event);
}

void KeyPointer::endDrag()
{
    if (m_down)
        send(QEvent::MouseButtonRelease);
}

void KeyPointer::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (const int start : {0, 14}) {
        painter.fillRect(start, 10, 7, 1, theme::accent);
        painter.fillRect(10, start, 1, 7, theme::accent);
    }
}

} // namespace kamuro
