#include "widgets/timeline/transport_bar.h"

#include "core/text/time_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include "widgets/fields/number_box.h"
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPointer>

namespace kamuro {

TransportBar::TransportBar(const Document& document, Playback& playback, const QList<QAction*>& moves,
                           const QList<QAction*>& speeds, const QList<QWidget*>& tools)
    : m_document(document), m_playback(playback), m_time(makeLabel()), m_length(makeLabel({}, "quiet")),
      m_bar(makeLabel({}, "quiet")), m_speed(makeAction(this, "speeds", tr("Speed")))
{
    m_time->setFont(theme::scaled(font(), 1.25));
    m_time->setObjectName("time");
    m_time->setToolTip(tr("Double-click to type a time"));
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A fixed size spares the window a new layout for every frame.
    m_time->setFixedSize(m_time->fontMetrics().size(0, QStringLiteral("0:00:00.00")));
    m_bar->setObjectName("barAndBeat");
    m_bar->setToolTip(tr("The bar and the beat"));
    m_bar->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_bar->setFixedSize(m_bar->fontMetrics().size(0, QStringLiteral(" 0000|0")));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 6, 3);
    row->setSpacing(2);
    for (QAction* action : moves)
        row->addWidget(makeButton(action));
    row->addWidget(m_time);
    row->addWidget(m_length);
    row->addWidget(m_bar);
    m_speed->setToolTip(tr("Speed, for slow motion"));
    row->addSpacing(6);
    row->addWidget(makeMenuButton(m_speed, speeds));
    row->addStretch();
    for (QWidget* tool : tools)
        tool != nullptr ? row->addWidget(tool) : row->addSpacing(8);
    connect(&document, &Document::changed, this, &TransportBar::refresh);
    connect(&playback, &Playback::mappingChanged, this, &TransportBar::refresh);
    connect(&playback, &Playback::moved, this, &TransportBar::refresh);
    refresh();
}

void TransportBar::mouseDoubleClickEvent(QMouseEvent* event)
{
    // Elsewhere the double click is passed on to the dock, and makes it float.
    if ((m_time->geometry() | m_length->geometry() | (m_bar->isVisible() ? m_bar->geometry() : QRect()))
            .contains(event->pos()))
        askTime();
    else
        event->ignore();
}

void TransportBar::askTime()
{
    m_playback.setPlaying(false);
    auto* box = new NumberBox(Unit::Seconds, false);
    box->setObjectName("typedTime");
    box->setAccessibleName(tr("Time"));
    box->readBarsOf(m_document.schedule().beats());
    box->setParent(this);
    box->setShown(m_time->text());
    box->setGeometry(m_time->x(), 2, m_time->width() + 4, height() - 4);
    connect(box, &NumberBox::entered, this, [this](const TypedNumber& typed) {
        m_playback.seek(typed.number + (typed.relative ? m_playback.time() : 0));
    });
    connect(box, &NumberBox::finished, box, [box, before = QPointer(window()->focusWidget())] {
        if (before && box->hasFocus())
            before->setFocus();
        box->deleteLater();
    });
    box->show();
    box->setFocus();
    box->selectAll();
}

void TransportBar::refresh()
{
    m_time->setText(momentText(m_playback.time()));
    m_length->setText(" / " + timeText(m_document.schedule().duration(), 0));
    m_bar->setVisible(m_document.show().music.hasBeats());
    m_bar->setText(m_document.schedule().beats().textAt(m_playback.time()));
    m_speed->setIconText(tr("%1×").arg(locale().toString(m_playback.rate())));
}

} // namespace kamuro
