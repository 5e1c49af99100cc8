#include "widgets/controls/hint.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace kamuro {

Hint::Hint() : m_text(makeLabel())
{
    setProperty("role", "hint");
    m_text->setObjectName("hint");
    m_text->setWordWrap(true);
    m_text->setFixedWidth(46 * theme::letterWidth(font()));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 4, 6);
    row->addWidget(m_text);
    row->addWidget(
        makeButton(whenTriggered(makeAction(this, "closeHint", tr("Close"), "close"), [this] { hide(); })), 0,
        Qt::AlignTop);
    hide();
}

void Hint::say(const QString& text)
{
    m_text->setText(text);
    m_text->setFixedHeight(m_text->heightForWidth(m_text->width()));
    show();
}

} // namespace kamuro
