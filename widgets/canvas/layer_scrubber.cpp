#include "widgets/canvas/layer_scrubber.h"

#include "core/schedule/extent.h"
#include "widgets/controls/ruler_step.h"
#include "widgets/controls/theme.h"
#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

namespace kamuro {
namespace {

constexpr int rulerHeight = 17;
constexpr int barsHeight = 30;
constexpr int timeWidth = 58;
constexpr int scrubberMargin = 10;

} // namespace

LayerScrubber::LayerScrubber(PresetEditor& presetEditor, Playback& loop)
    : m_presetEditor(presetEditor), m_loop(loop)
{
    setObjectName("loopTime");
    setAccessibleName(tr("Time in the preset"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSingleStep(20);
    setPageStep(250);
    setFixedHeight(rulerHeight + barsHeight + 4);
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
    connect(&presetEditor, &PresetEditor::changed, this, &LayerScrubber::refresh);
}

void LayerScrubber::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void LayerScrubber::refresh()
{
    if (!isVisible())
        return;
    m_preset = m_presetEditor.preset();
    m_bars.clear();
    const Tubes tubes = m_preset->tubes();
    addBars(m_preset->layers, {0, std::ranges::max(tubes, {}, &Tube::time).time});
    update();
}

void LayerScrubber::addBars(const std::vector<Layer>& layers, Range from)
{
    for (const Layer& layer : layers) {
        const double early =
            layer.depth == 0 && leavesWithShell(layer, *m_preset) ? m_preset->lift.flightTime() : 0;
        const double start = from.min - early + layer.emission.delay;
        const double end = from.max - early + layer.longestBurn();
        m_bars.push_back(
            {&layer, {start, end}, {start + *layer.bloom, start + *layer.bloom + layer.heldSeconds()}});
        addBars(layer.children, {start + layer.life() - *layer.burn * layer.burnSpread, end});
    }
}

double LayerScrubber::xOf(double seconds) const
{
    const Range range = m_loop.range();
    return std::lerp(timeWidth, width() - scrubberMargin,
                     std::clamp((seconds - range.min) / std::max(range.max - range.min, 1e-3), 0.0, 1.0));
}

QRectF LayerScrubber::rowOf(std::size_t index) const
{
    constexpr double tallestRow = 12;
    const double height = std::min(tallestRow, barsHeight / static_cast<double>(m_bars.size()));
    return {xOf(-HUGE_VAL), rulerHeight + height * static_cast<double>(index), xOf(HUGE_VAL) - xOf(-HUGE_VAL),
            height};
}

void LayerScrubber::paintRuler(QPainter& painter) const
{
    constexpr double labelPixels = 46;
    const Range range = m_loop.range();
    const double step =
        rulerStep(std::max(0.05, (range.max - range.min) * labelPixels / std::max(1, width() - timeWidth)));
    for (auto tick = static_cast<int>(std::ceil(range.min / step)); tick * step <= range.max; ++tick) {
        const double x = std::round(xOf(tick * step)) + 0.5;
        painter.setPen(theme::line);
        painter.drawLine(QLineF(x, 4, x, height() - 2));
        painter.setPen(theme::quiet);
        if (x < width() - labelPixels / 2)
            painter.drawText(QPointF(x + 3, rulerHeight - 4), locale().toString(tick * step));
    }
}

void LayerScrubber::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme::accent : theme::text);
    painter.drawText(QRect(0, 0, timeWidth - 6, height()), Qt::AlignRight | Qt::AlignVCenter,
                     locale().toString(m_loop.time(), 'f', 2) + unitSuffix(Unit::Seconds));
    painter.setFont(theme::scaled(font(), 0.85));
    paintRuler(painter);
    for (std::size_t index = 0; index < m_bars.size(); ++index) {
        const auto& [layer, burning, held] = m_bars[index];
        const QRectF row = rowOf(index).adjusted(0, 0, 0, -std::min(2.0, rowOf(index).height() / 4));
        const auto part = [&](Range seconds) {
            return QRectF(QPointF(xOf(seconds.min), row.top()), QPointF(xOf(seconds.max), row.bottom()));
        };
        const bool isCurrent = layer->id == m_presetEditor.layer().id;
        const double strength = layer->hidden ? 0.15 : (isCurrent ? 0.9 : 0.5);
        QLinearGradient life(part(burning).topLeft(), part(burning).topRight());
        Rgb color = signatureColor(*layer);
        life.setColorAt(0, theme::faded(color.color(), strength));
        for (const ColorChange& change : layer->changes) {
            life.setColorAt(std::max(0.0, change.at - 0.02), theme::faded(color.color(), strength));
            color = change.color;
            life.setColorAt(change.at, theme::faded(color.color(), strength));
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(life);
        painter.drawRoundedRect(part(burning), 2, 2);
        // The hold is hatched.
        painter.fillRect(part(held), QBrush(theme::faded(theme::well, 0.7), Qt::BDiagPattern));
    }
    painter.setPen(QPen(theme::text, 1.5));
    painter.drawLine(QLineF(xOf(m_loop.time()), 2, xOf(m_loop.time()), height() - 2));
}

void LayerScrubber::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    for (std::size_t index = 0; index < m_bars.size(); ++index) {
        if (rowOf(index).contains(event->position())) {
            m_presetEditor.chooseLayer(m_bars[index].layer->id);
            return;
        }
    }
}

void LayerScrubber::mouseMoveEvent(QMouseEvent* event)
{
    const double fraction =
        (event->position().x() - timeWidth) / std::max(1, width() - scrubberMargin - timeWidth);
    m_loop.setPlaying(false);
    m_loop.seek(std::lerp(m_loop.range().min, m_loop.range().max, std::clamp(fraction, 0.0, 1.0)));
}

} // namespace kamuro
