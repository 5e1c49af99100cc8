#include "widgets/layers/loop_ruler.h"

#include "core/text/units.h"
#include "widgets/controls/ruler_step.h"
#include "widgets/controls/theme.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace kamuro {

LoopRuler::LoopRuler(Playback& loop) : m_loop(loop)
{
    setObjectName("loopTime");
    setAccessibleName(tr("Time in the preset"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSingleStep(20);
    setPageStep(250);
    setFixedHeight(fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&loop, &Playback::moved, this, [this](double time) {
        const QSignalBlocker quiet(this);
        setRange(qRound(m_loop.range().min * 1000), qRound(m_loop.range().max * 1000));
        setValue(qRound(time * 1000));
    });
    connect(this, &QAbstractSlider::valueChanged, &loop, [&loop](int milliseconds) {
        loop.setPlaying(false);
        loop.seek(milliseconds / 1000.0);
    });
}

void LoopRuler::keepScale(bool keeps)
{
    m_keptRange = keeps ? std::optional(m_loop.range()) : std::nullopt;
    update();
}

void LoopRuler::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double labelPixels = 46;
    const LoopScale shown = scale();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme::accent : theme::text);
    painter.drawText(QRect(0, 0, LoopScale::titleWidth - 8, height()), Qt::AlignRight | Qt::AlignVCenter,
                     locale().toString(m_loop.time(), 'f', 2) + unitSuffix(Unit::Seconds));
    painter.setFont(theme::scaled(font(), 0.85));
    const double step = rulerStep(std::max(0.05, labelPixels / shown.pixelsPerSecond()));
    for (auto tick = static_cast<int>(std::ceil(shown.seconds.min / step)); tick * step <= shown.seconds.max;
         ++tick) {
        const double x = std::round(shown.xOf(tick * step)) + 0.5;
        painter.setPen(theme::faded(theme::quiet, 0.4));
        painter.drawLine(QLineF(x, 4, x, height()));
        painter.setPen(theme::quiet);
        if (x < width() - labelPixels / 2)
            painter.drawText(QPointF(x + 3, fontMetrics().ascent()), locale().toString(tick * step));
    }
    painter.setPen(QPen(theme::text, 1.5));
    painter.drawLine(QLineF(shown.xOf(m_loop.time()), 2, shown.xOf(m_loop.time()), height()));
}

void LoopRuler::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void LoopRuler::mouseMoveEvent(QMouseEvent* event)
{
    m_loop.setPlaying(false);
    m_loop.seek(std::clamp(scale().timeAt(event->position().x()), m_loop.range().min, m_loop.range().max));
}

} // namespace kamuro
