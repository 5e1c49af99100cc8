#include "widgets/timeline/overview.h"

#include "widgets/controls/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace kamuro {

Overview::Overview(Document& document, const Playback& playback, Timeline& timeline)
    : m_document(document), m_playback(playback), m_timeline(timeline)
{
    setObjectName("overview");
    setAccessibleName(tr("Overview of the show"));
    setToolTip(tr("The whole show. Drag the frame to scroll"));
    setFixedHeight(18);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&timeline, &Timeline::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::dragEnded, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::moved, this, [this](double time) {
        if (qRound(xOf(time)) != m_playheadX)
            update();
    });
}

double Overview::xOf(double time) const
{
    return TimelineLayout::namesWidth + time / m_seconds * (width() - TimelineLayout::namesWidth);
}

double Overview::timeAt(double x) const
{
    return (x - xOf(0)) / (xOf(1) - xOf(0));
}

void Overview::drawCues()
{
    const Schedule& schedule = m_document.schedule();
    m_drawn = m_document.snapshot();
    m_seconds = 1.02 * std::max({20.0, schedule.duration(),
                                 schedule.cues().empty() ? 0 : schedule.cues().rbegin()->end()});
    m_cues = QImage(size(), QImage::Format_RGB32);
    m_cues.fill(theme::well);
    const Framing& framing = m_document.show().settings.framing;
    QPainter painter(&m_cues);
    QHash<const Preset*, QColor> colors;
    for (const ScheduledCue& scheduled : schedule.cues()) {
        const double across =
            std::clamp(0.5 + (scheduled.origin.x - framing.x) / framing.width * 1.4, 0.0, 1.0);
        QColor& color = colors[scheduled.preset.get()];
        if (!color.isValid())
            color = theme::faded(signatureColor(*scheduled.preset).color(), 0.55);
        painter.fillRect(qRound(xOf(scheduled.time)), 3 + qRound(across * (height() - 8)),
                         std::max(1, qRound(xOf(0.6 * scheduled.extent.burn) - xOf(0))), 2, color);
    }
}

void Overview::paintEvent(QPaintEvent* /*event*/)
{
    // This visits every cue, so it waits for the end of a drag.
    if (m_cues.size() != size() || (m_drawn.lock() != m_document.snapshot() && !m_document.dragging()))
        drawCues();
    QPainter painter(this);
    painter.drawImage(0, 0, m_cues);
    const Range visible = m_timeline.places().visibleTimes();
    const int left = qRound(xOf(std::clamp(visible.min, 0.0, m_seconds)));
    const int right = std::max(left + 4, qRound(xOf(std::min(visible.max, m_seconds))) - 1);
    painter.fillRect(0, 0, left, height(), theme::faded(theme::panel, 0.65));
    painter.fillRect(right, 0, width(), height(), theme::faded(theme::panel, 0.65));
    painter.fillRect(0, 0, TimelineLayout::namesWidth, height(), theme::panel);
    painter.setPen(theme::faded(theme::quiet, 0.6));
    painter.drawRect(left, 0, right - left, height() - 1);
    m_playheadX = qRound(xOf(m_playback.time()));
    painter.fillRect(m_playheadX, 0, 1, height(), theme::accent);
}

void Overview::mousePressEvent(QMouseEvent* event)
{
    const Range visible = m_timeline.places().visibleTimes();
    const double time = timeAt(event->position().x());
    m_grabbed =
        time >= visible.min && time <= visible.max ? time - visible.min : (visible.max - visible.min) / 2;
    mouseMoveEvent(event);
}

void Overview::mouseMoveEvent(QMouseEvent* event)
{
    m_timeline.scrollTo(timeAt(event->position().x()) - m_grabbed +
                        TimelineLayout::leadIn / m_timeline.places().pixelsPerSecond);
}

} // namespace kamuro
