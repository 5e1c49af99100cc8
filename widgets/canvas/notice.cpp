#include "widgets/canvas/notice.h"

namespace kamuro {

Notice::Notice(QWidget* over) : QLabel(over)
{
    setObjectName("notice");
    setProperty("role", "notice");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::say(const QString& message)
{
    setText(message);
    setWordWrap(false);
    const QSize room = parentWidget()->size();
    const int wide = std::min(sizeHint().width(), room.width() - 40);
    setWordWrap(true);
    const int high = heightForWidth(wide);
    setGeometry((room.width() - wide) / 2, room.height() - high - 36, wide, high);
    show();
    m_timer.start(2500 + 50 * static_cast<int>(message.size()));
}

} // namespace kamuro
