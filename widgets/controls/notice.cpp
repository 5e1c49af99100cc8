#include "widgets/controls/notice.h"

#include <QEvent>

namespace kamuro {

Notice::Notice(QWidget* over) : QLabel(over)
{
    setObjectName("notice");
    setProperty("role", "notice");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    over->installEventFilter(this);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::showMessage(const QString& message)
{
    setText(message);
    place();
    show();
    m_timer.start(2500 + 50 * static_cast<int>(message.size()));
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        place();
    return false;
}

void Notice::place()
{
    setWordWrap(false);
    const QSize room = parentWidget()->size();
    const int wide = std::min(sizeHint().width(), room.width() - 40);
    setWordWrap(true);
    const int high = heightForWidth(wide);
    // It stays clear of whatever else lies over the bottom of the widget.
    int top = room.height() - high - 36;
    for (const QFrame* other : parentWidget()->findChildren<QFrame*>(Qt::FindDirectChildrenOnly)) {
        if (other != this && !other->isHidden() && other->geometry().bottom() > top)
            top = std::min(top, other->y() - high - 6);
    }
    setGeometry((room.width() - wide) / 2, top, wide, high);
}

} // namespace kamuro
